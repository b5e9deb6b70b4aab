"""What the lobby's tiles are made of. A tile is drawn from its top left corner."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from baccarat_gui.core.cards import Card, parse_cards
from baccarat_gui.ui.art.base import CENTRE, LEFT, Art, art, box, centred, elided, saved, write
from baccarat_gui.ui.art.cards import card_back, card_face
from baccarat_gui.ui.art.rasters import ScalableRasters
from baccarat_gui.ui.theme import FELTS, GOLD, LINE, NIGHT, SANS, SERIF, font

# Makes the art for a given width and height, in units.
Drawing = Callable[[float, float], Art]
CORNER = 14  # the radius of a tile's corners


def tile_bounds(width: float, height: float, *_: object) -> QRectF:
    return QRectF(-2, -2, width + 4, height + 4)


@contextmanager
def tile(painter: QPainter, width: float, height: float, cloth: str = "", rim: str = LINE) -> Iterator[None]:
    """A rounded ground, dark or of lamplit cloth, to which all that is drawn meanwhile is clipped."""
    rect, outline = QRectF(0, 0, width, height), QPainterPath()
    outline.addRoundedRect(rect, CORNER, CORNER)
    with saved(painter):
        painter.setClipPath(outline)
        if cloth:
            lit, edge = FELTS.get(cloth, FELTS["green"])
            lamp = QRadialGradient(QPointF(width * 0.68, 0), max(width * 0.85, height * 1.15))
            lamp.setStops([(0, QColor(lit)), (0.45, QColor(lit).darker(140)), (1, QColor(edge))])
            painter.fillRect(rect, lamp)
        else:
            painter.fillRect(rect, QColor(NIGHT))
        yield
    box(painter, rect, CORNER, None, rim, 2 if rim == GOLD else 1.3)


def sized(make_art: Callable[..., Art], *what: object) -> Drawing:
    """The drawing `make_art(width, height, *what)`."""
    return lambda width, height: make_art(width, height, *what)


@art(tile_bounds)
def _ground(painter: QPainter, width: float, height: float, cloth: str, rim: str) -> None:
    with tile(painter, width, height, cloth, rim):
        pass


def ground(cloth: str = "", rim: str = LINE) -> Drawing:
    """An empty tile: dark, or covered in one of the felts."""
    return sized(_ground, cloth, rim)


@art(tile_bounds)
def _fitted(
    painter: QPainter,
    width: float,
    height: float,
    picture: Art,
    align: float,
    most: float,
    rasters: ScalableRasters,
) -> None:
    bounds = picture.bounds()
    scale = min(width / bounds.width(), height / bounds.height(), most)
    left = (width - bounds.width() * scale) * align
    top = (height - bounds.height() * scale) / 2
    with saved(painter, left, top, scale=scale):
        painter.translate(-bounds.topLeft())
        rasters.paint(painter, picture)


def fitted(picture: Art, align: float = CENTRE, most: float = 3) -> Drawing:
    """The picture as large as fits, but enlarged no more than `most` times."""
    return sized(_fitted, picture, align, most, ScalableRasters())


def write_title(painter: QPainter, text: str, x: float, y: float, size: int, shade: str, room: float) -> None:
    """In the serif, a little smaller if it must be, and then cut short."""
    face = font(SERIF, size, 700)
    write(painter, elided(text, face, room * 1.25), x, y, face, shade, LEFT, room)


def write_note(painter: QPainter, text: str, x: float, y: float, size: int, shade: str, room: float) -> None:
    write(painter, elided(text, font(SANS, size), room), x, y, font(SANS, size), shade, LEFT)


def draw_fan(
    painter: QPainter, cards: Sequence[Card | None], x: float, y: float, scale: float, back: str = "crimson"
) -> None:
    """Cards spread about their middle. None is face down."""
    step = 92 if len(cards) < 3 else 58
    for index, card in enumerate(cards):
        along = index - (len(cards) - 1) / 2
        with saved(painter, x + along * step * scale, y + 4 * along**2 * scale, along * step / 5.5, scale):
            (card_face(card, False) if card else card_back(back)).paint(painter)


@art(centred(244, 176))
def puzzle_cards(painter: QPainter) -> None:
    """The picture on the tiles that lead to the puzzles."""
    draw_fan(painter, (*parse_cards("8D"), None), 0, 0, 1, "navy")
