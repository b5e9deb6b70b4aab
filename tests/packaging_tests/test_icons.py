import struct
from pathlib import Path

import pytest
from installers import icons
from installers.product import ROOT
from PySide6.QtGui import QImage, QImageReader


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    made = tmp_path_factory.mktemp("icons")
    icons.write_icons(ROOT / "assets/icon.svg", made)
    return made


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("baccarat.ico", {16, 20, 24, 32, 40, 48, 64, 256}), ("baccarat.icns", {32, 64, 128, 256, 512, 1024})],
)
def test_qts_own_reader_finds_a_picture_at_every_size(folder: Path, name: str, sizes: set[int]) -> None:
    reader, found = QImageReader(str(folder / name)), set()
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        assert image.pixelColor(image.rect().center()).alpha() == 255
        assert image.pixelColor(0, 0).alpha() < 128
        found.add(image.width())
    assert found == sizes


def test_the_icns_states_its_own_length(folder: Path) -> None:
    data = (folder / "baccarat.icns").read_bytes()
    assert struct.unpack(">4sI", data[:8]) == (b"icns", len(data))


def test_each_linux_icon_is_the_size_that_its_name_says(folder: Path) -> None:
    images = {file.stem: QImage(str(file)) for file in folder.glob("*.png")}
    assert {"48x48", "128x128"} <= images.keys()
    assert all(name == f"{image.width()}x{image.height()}" for name, image in images.items())


def test_a_broken_drawing_is_refused(tmp_path: Path) -> None:
    (tmp_path / "icon.svg").write_text("<svg")
    with pytest.raises(ValueError, match="cannot be drawn"):
        icons.write_icons(tmp_path / "icon.svg", tmp_path)
