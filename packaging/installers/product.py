"""The names and places that every installer shares."""

from pathlib import Path

from baccarat_gui import __version__

VERSION = __version__
NAME = "Baccarat"
COMMAND = "baccarat"
PROGRAMS = (COMMAND, "baccarat-cli")
PUBLISHER = "The Baccarat contributors"
# The project has no domain, and these formats demand one: example.org is reserved.
IDENTIFIER = "org.example.baccarat"
MAINTAINER = f"{PUBLISHER} <baccarat@example.org>"
# Setup.exe deletes this folder whole, so its name must be no one else's.
RUNTIME_FOLDER = "baccarat-runtime"
LICENCES_FILE = "LICENCES.txt"

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines() if "Copyright" in line
)
