"""`Art`, which is a drawing held as a value, and the `art` decorator that makes one from a function."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.ui.art.painting import saved_painter

DrawingArguments = ParamSpec("DrawingArguments")


class Art(NamedTuple):
    """A drawing that has not been painted yet: a drawing function, and the arguments to call it with.

    Get one by calling a function that is marked with `@art`, such as `chip(500)`. That is cheap, because
    nothing is drawn. Then put it in a `Sprite` for a `Stage` to show, or call `paint`.

    Two of these are equal when they have the same function and equal arguments. That is how a stage
    recognises a drawing, and reuses the pixels that it made the first time. So the arguments must be
    hashable, and must include everything that can change the picture.
    """

    draw: Callable[..., None]  # called as draw(painter, *args)
    measure: Callable[..., QRectF]  # called as measure(*args), to get the bounds
    args: tuple[Any, ...]

    def bounds(self) -> QRectF:
        """Return the rectangle that holds the whole drawing, measured from the drawing's origin."""
        return self.measure(*self.args)

    def paint(self, painter: QPainter) -> None:
        """Draw at the painter's origin and scale, and leave the painter as it was."""
        with saved_painter(painter):
            self.draw(painter, *self.args)


def art(
    bounds: QRectF | Callable[..., QRectF],
) -> Callable[[Callable[Concatenate[QPainter, DrawingArguments], None]], Callable[DrawingArguments, Art]]:
    """Decorate a function that draws, so that calling it without the painter returns an `Art`.

        @art(QRectF(-10, -10, 20, 20))
        def dot(painter: QPainter, fill: str) -> None:
            painter.setBrush(QColor(fill))
            painter.drawEllipse(QPointF(0, 0), 9, 9)

        Sprite(dot(GOLD), x=100, y=50)

    The function draws around (0, 0), which is the point that a sprite puts at its x and y. It may leave
    the painter in any state.

    `bounds` must hold all that is drawn, including outlines and shadows, because a stage cuts off the rest.
    If the size depends on the arguments, give a function that takes the same arguments, without the painter.
    """
    measure = (lambda *_: bounds) if isinstance(bounds, QRectF) else bounds

    def decorate(
        draw: Callable[Concatenate[QPainter, DrawingArguments], None],
    ) -> Callable[DrawingArguments, Art]:
        def make_art(*args: DrawingArguments.args, **keywords: DrawingArguments.kwargs) -> Art:
            if not keywords:
                return Art(draw, measure, args)
            return Art(draw, measure, _as_positional(draw, args, keywords))

        return make_art

    return decorate


@cache
def _signature_of(draw: Callable[..., None]) -> inspect.Signature:
    """Return a drawing function's signature. It is cached, because reading it is too slow for every frame."""
    return inspect.signature(draw)


def _as_positional(
    draw: Callable[..., None], args: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Any, ...]:
    """Return all the arguments in the order of the parameters, as an `Art` holds them."""
    no_painter = None
    call = _signature_of(draw).bind(no_painter, *args, **keywords)
    call.apply_defaults()
    if call.kwargs:
        raise TypeError("art takes no keyword-only arguments")
    return call.args[1:]
