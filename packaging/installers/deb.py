"""Laying out and packing the Debian package."""

import gzip
import hashlib
import os
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from installers import libraries, product
from installers.commands import emptied, run
from installers.product import COMMAND, IDENTIFIER, LICENCES_FILE, PACKAGING, PROGRAMS, ROOT, VERSION


def build(bundle: Path, work: Path) -> Path:
    tree = emptied(work / "deb")
    usr = tree / "usr"
    shutil.copytree(bundle, usr / "lib" / COMMAND, symlinks=True)
    (usr / "bin").mkdir()
    for name in PROGRAMS:
        (usr / "bin" / name).symlink_to(Path("../lib", COMMAND, name))
        _write(usr / f"share/man/man6/{name}.6.gz", manual(name, run(bundle / name, "--help", quiet=True)))
    write_desktop_files(usr / "share", work / "icons")
    _write_documents(usr / "share")
    architecture = run("dpkg", "--print-architecture", quiet=True).strip()
    _write_control(tree, architecture, libraries.dependencies(bundle))
    package = product.DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package, quiet=True)
    return package


def write_desktop_files(share: Path, icons: Path) -> None:
    _write(share / f"applications/{COMMAND}.desktop", _filled("baccarat.desktop"))
    _write(share / f"metainfo/{IDENTIFIER}.metainfo.xml", _filled("metainfo.xml", day=f"{_now():%Y-%m-%d}"))
    _write(share / f"icons/hicolor/scalable/apps/{COMMAND}.svg", (ROOT / "assets/icon.svg").read_bytes())
    for icon in icons.glob("*.png"):
        _write(share / f"icons/hicolor/{icon.stem}/apps/{COMMAND}.png", icon.read_bytes())


def manual(name: str, usage: str) -> str:
    """A manual page made of --help, so that it cannot fall behind."""
    lines = ("\\&" + line.replace("\\", "\\e").replace("-", "\\-") for line in usage.splitlines())
    summary = "play baccarat" if name == COMMAND else "baccarat history, odds and records, for scripts"
    head = [
        f'.TH {name.upper()} 6 {_now():%Y-%m-%d} "{COMMAND} {VERSION}"',
        ".SH NAME",
        f"{name} \\- {summary}",
    ]
    return "\n".join([*head, ".SH DESCRIPTION", ".nf", *lines, ".fi", ""])


def _write_documents(share: Path) -> None:
    documents = share / "doc" / COMMAND
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    _write(documents / "copyright", _filled("copyright", licence=licence.strip()))
    _write(documents / "changelog.gz", _filled("changelog", date=format_datetime(_now())))
    (documents / LICENCES_FILE).symlink_to(Path("../../../lib", COMMAND, LICENCES_FILE))
    _write(share / "lintian/overrides" / COMMAND, _filled("lintian-overrides"))


def _write_control(tree: Path, architecture: str, depends: list[str]) -> None:
    files = [file for file in sorted(tree.rglob("*")) if file.is_file() and not file.is_symlink()]
    kilobytes = sum(file.stat().st_size // 1024 + 1 for file in files)
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n" for file in files)
    _write(tree / "DEBIAN/md5sums", "".join(sums))
    control = _filled("control", architecture=architecture, size=str(kilobytes), depends=", ".join(depends))
    _write(tree / "DEBIAN/control", control)


def _now() -> datetime:
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now(UTC)


def _filled(template: str, **values: str) -> str:
    return Template((PACKAGING / "linux" / template).read_text(encoding="utf-8")).substitute(
        vars(product) | values
    )


def _write(file: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(data, mtime=0) if file.suffix == ".gz" else data)
