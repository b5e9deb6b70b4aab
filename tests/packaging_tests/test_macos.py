"""No Mac is at hand: the real spec and build run here with Apple's tools and PyInstaller replaced."""

import json
import platform
import plistlib
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
from installers import macos, notices, product
from installers.commands import BuildError

from baccarat_gui import __version__

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege")


class Mac:
    def __init__(self) -> None:
        self.commands: list[list[str]] = []
        self.verdict = "Accepted"
        self.busy = 0

    def run(self, *command: object) -> str:
        self.commands.append([str(word) for word in command])
        if command[0] == "hdiutil" and self.busy:
            self.busy -= 1
            raise BuildError("Resource busy")
        return json.dumps({"id": "7", "status": self.verdict})

    def steps(self) -> list[str]:
        return [" ".join(words[:3] if words[0] == "xcrun" else words[:1]) for words in self.commands]


@pytest.fixture
def mac(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> Mac:
    (tmp_path / "macos").mkdir()
    (tmp_path / "macos/LICENCES.txt").write_text("terms")
    made = Mac()
    monkeypatch.setattr(macos, "run", made.run)
    monkeypatch.setattr(macos, "native_python", lambda *_: Path("python"))
    monkeypatch.setattr(macos, "freeze", lambda _, work: work / "frozen")
    monkeypatch.setattr(macos, "BUILD", tmp_path)
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    monkeypatch.setattr(time, "sleep", lambda _: None)
    for name in ("MACOS_SIGN_IDENTITY", "MACOS_NOTARY_PROFILE", "MACOS_NOTARY_KEYCHAIN"):
        monkeypatch.delenv(name, raising=False)
    return made


@pytest.fixture
def secrets(mac: Mac, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("MACOS_SIGN_IDENTITY", "Developer ID")
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "notary")


@pytest.mark.parametrize(("machine", "word"), [("arm64", "apple-silicon"), ("x86_64", "intel")])
def test_an_unsigned_image_offers_the_applications_folder(
    mac: Mac, monkeypatch: pytest.MonkeyPatch, tmp_path: Path, machine: str, word: str
) -> None:
    monkeypatch.setattr(platform, "machine", lambda: machine)
    (image,) = macos.build()
    volume = tmp_path / "macos/volume"
    assert image.name == f"Baccarat-{__version__}-{word}.dmg"
    assert mac.steps() == ["codesign", "ditto", "hdiutil"]
    assert mac.commands[1][-1] == str(volume / "Baccarat.app")
    assert mac.commands[2][mac.commands[2].index("-srcfolder") + 1] == str(volume)
    assert (volume / "Applications").readlink() == Path("/Applications")
    assert (volume / "LICENCES.txt").read_text() == "terms"


@pytest.mark.usefixtures("secrets")
def test_the_image_is_signed_then_notarised_then_stapled(mac: Mac) -> None:
    (image,) = macos.build()
    assert mac.commands[3] == ["codesign", "--sign", "Developer ID", "--timestamp", str(image)]
    assert mac.steps()[4:] == ["xcrun notarytool submit", "xcrun stapler staple"]
    assert "--wait" in mac.commands[4]


@pytest.mark.usefixtures("secrets")
def test_apples_refusal_fails_the_build_and_shows_why(mac: Mac) -> None:
    mac.verdict = "Invalid"
    with pytest.raises(BuildError, match="Invalid"):
        macos.build()
    assert mac.steps()[-1] == "xcrun notarytool log"


def test_notarising_needs_an_identity(mac: Mac, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "notary")
    with pytest.raises(BuildError, match="MACOS_SIGN_IDENTITY"):
        macos.build()


def test_a_busy_volume_is_tried_again_but_not_for_ever(mac: Mac) -> None:
    mac.busy = 2
    macos.build()
    assert mac.steps().count("hdiutil") == 3
    mac.busy = 3
    with pytest.raises(BuildError, match="busy"):
        macos.build()


def test_other_systems_are_told_to_use_a_mac(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    with pytest.raises(BuildError, match="on a Mac"):
        macos.build()


@pytest.mark.usefixtures("secrets")
def test_the_spec_makes_a_windowed_signed_app(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    calls: dict[str, list[SimpleNamespace]] = {}

    def recorder(kind: str) -> Callable[..., SimpleNamespace]:
        def record(*parts: object, **options: object) -> SimpleNamespace:
            calls.setdefault(kind, []).append(SimpleNamespace(parts=parts, **options))
            return calls[kind][-1]

        return record

    scripts = [(name, "", "PYSOURCE") for name in ("pyi_rth_pyside6", "start_game", "start_cli")]
    names: dict[str, Any] = {kind: recorder(kind) for kind in ("PYZ", "EXE", "COLLECT", "BUNDLE")}
    names["Analysis"] = lambda *_, **__: SimpleNamespace(pure=[], binaries=[], datas=[], scripts=scripts)
    names |= {"SPECPATH": str(product.PACKAGING), "DISTPATH": str(tmp_path / "frozen")}
    with monkeypatch.context() as patch:
        patch.setattr(notices, "gather", lambda *_: [])
        patch.setattr(sys, "path", [*sys.path])
        patch.setattr(sys, "platform", "darwin")
        runpy.run_path(str(product.PACKAGING / "baccarat.spec"), names)

    (app,) = calls["BUNDLE"]
    command_line, game = app.parts[0].parts[:2]
    assert (command_line.console, command_line.parts[1]) == (True, scripts[2:])
    assert (game.console, game.parts[1]) == (False, scripts[:2])
    assert game.codesign_identity == "Developer ID"
    assert plistlib.loads(Path(game.entitlements_file).read_bytes()) == {
        "com.apple.security.cs.allow-unsigned-executable-memory": True
    }
    assert (app.name, Path(app.icon).name) == ("Baccarat.app", "baccarat.icns")
    plist = plistlib.loads(plistlib.dumps(app.info_plist))
    assert plist["CFBundleExecutable"] == game.name
    assert plist["CFBundleVersion"] == app.version == __version__
    assert (plist["LSMinimumSystemVersion"], plist["NSHighResolutionCapable"]) == ("15.0", True)
