"""`icons.py ICON.svg FOLDER`: the icon in every form that the systems want."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

_LINUX_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_MAC_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(icon: QSvgRenderer, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        icon.render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def ico(icon: QSvgRenderer) -> bytes:
    images = [png(icon, size) for size in _WINDOWS_SIZES]
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(_WINDOWS_SIZES, images, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns(icon: QSvgRenderer) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, png(icon, size)) for kind, size in _MAC_SIZES.items()))


def setup_panel(icon: QSvgRenderer) -> QImage:
    """The side of Setup.exe's first and last pages."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    felt = QRadialGradient(82, 120, 220)
    felt.setColorAt(0, QColor("#137a52"))
    felt.setColorAt(1, QColor("#04281b"))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), felt)
        icon.render(painter, QRectF(18, 56, 128, 128))
    return image


def write_icons(source: Path, folder: Path) -> None:
    icon = QSvgRenderer(source.read_bytes())
    if not icon.isValid():
        raise ValueError(f"{source} cannot be drawn")
    for size in _LINUX_SIZES:
        (folder / f"{size}x{size}.png").write_bytes(png(icon, size))
    (folder / "baccarat.ico").write_bytes(ico(icon))
    (folder / "baccarat.icns").write_bytes(icns(icon))
    if not setup_panel(icon).save(str(folder / "setup.bmp")):
        raise OSError(f"cannot write to {folder}")


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]), Path(sys.argv[2]))
