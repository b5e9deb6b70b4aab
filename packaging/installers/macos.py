"""The .app and its disk image, for the processor of the Mac that builds them."""

import json
import os
import platform
import shutil
import time
from pathlib import Path

from installers import product
from installers.commands import BuildError, emptied, run
from installers.environment import native_python
from installers.freeze import freeze
from installers.product import BUILD, COMMAND, LICENCES_FILE, NAME, PACKAGING, VERSION

_PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}
# PySide6 6.11's wheels are tagged for macOS 13, but its binding libraries declare that they need 15.
_OLDEST_MACOS = "15.0"
_IMAGE_TRIES = 3


def build() -> list[Path]:
    if platform.system() != "Darwin":
        raise BuildError(
            "the macOS app is built on a Mac: Apple Silicon refuses code not signed by its tools"
        )
    identity, profile = _identity(), os.environ.get("MACOS_NOTARY_PROFILE")
    if profile and not identity:
        raise BuildError("MACOS_NOTARY_PROFILE is set without MACOS_SIGN_IDENTITY")
    work = BUILD / "macos"
    # Left to itself, pip on a newer Mac could take wheels that need that newer macOS.
    python = native_python(work, f"macosx_{_OLDEST_MACOS.replace('.', '_')}_{platform.machine()}")
    app = freeze([python], work) / f"{NAME}.app"
    # PyInstaller only warns when signing fails.
    run("codesign", "--verify", "--deep", "--strict", app)
    image = product.DIST / f"{NAME}-{VERSION}-{_PROCESSORS[platform.machine()]}.dmg"
    _make_image(app, work, image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if profile:
        _notarise(image, profile)
    return [image]


def program_options() -> dict[str, str | None]:
    """For the spec's EXE. Without an identity PyInstaller signs ad hoc."""
    return {
        "codesign_identity": _identity(),
        "entitlements_file": str(PACKAGING / "macos/entitlements.plist"),
    }


def bundle_options(work: Path) -> dict[str, object]:
    """For the spec's BUNDLE."""
    return {
        "name": f"{NAME}.app",
        "icon": str(work / "icons/baccarat.icns"),
        "bundle_identifier": product.IDENTIFIER,
        "version": VERSION,
        "info_plist": {
            "CFBundleExecutable": COMMAND,
            "CFBundleVersion": VERSION,
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": ["en", "zh-Hans", "zh-Hant"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": _OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": product.COPYRIGHT,
            "NSPrincipalClass": "NSApplication",
        },
    }


def _identity() -> str | None:
    return os.environ.get("MACOS_SIGN_IDENTITY") or None


def _make_image(app: Path, work: Path, image: Path) -> None:
    volume = emptied(work / "volume")
    # ditto keeps the links and attributes that the signature covers.
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(work / LICENCES_FILE, volume)
    for tries_left in reversed(range(_IMAGE_TRIES)):
        try:
            run(
                *("hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", volume),
                *("-fs", "HFS+", "-format", "UDZO", image),
            )
            return
        except BuildError:
            # "Resource busy", while the system scans the new volume.
            if not tries_left:
                raise
            time.sleep(10)


def _notarise(image: Path, profile: str) -> None:
    credentials = ["--keychain-profile", profile]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        credentials += ["--keychain", keychain]
    said = run("xcrun", "notarytool", "submit", image, *credentials, "--wait", "--output-format", "json")
    # notarytool can exit with 0 even when Apple says no.
    verdict = json.loads(said[said.index("{") :])
    if verdict["status"] != "Accepted":
        run("xcrun", "notarytool", "log", verdict["id"], *credentials)
        raise BuildError(f"notarisation ended as {verdict['status']}")
    run("xcrun", "stapler", "staple", image)
