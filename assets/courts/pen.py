"""Palette, curve geometry and SVG elements.

Points are complex numbers, so turning one is a product. Path data uses absolute M, L, Q, C and Z only.
SVG Tiny cannot clip, so every pattern is cut to its shape here instead.
"""

import cmath
import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

RED = "#c1232d"
WINE = "#8c1722"
GOLD = "#d9a93a"
STRAW = "#f1d481"
BRONZE = "#9a6c1c"
NAVY = "#1d3a78"
AZURE = "#5b7fc0"
INK = "#16181d"
LINE = "#141f42"
IVORY = "#fdfaf1"
STEEL = "#c5cddc"
SKIN = "#f8dfc2"
SHADE = "#e8bd98"
BLUSH = "#f6d0b5"

Curve = list[complex]


def num(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def xy(point: complex) -> str:
    return f"{num(point.real)} {num(point.imag)}"


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def commands(d: str) -> Iterator[tuple[str, Curve]]:
    for letter, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", d):
        values = [float(v) for v in re.findall(r"-?[\d.]+", text)]
        yield letter, [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def place(d: str, at: complex, by: complex = 1) -> str:
    """Scale and turn path data by `by`, then move it to `at`."""
    return "".join(letter + " ".join(xy(at + p * by) for p in points) for letter, points in commands(d))


def mirrored(d: str) -> str:
    """Path data together with its reflection in the y axis."""
    return d + "".join(c + " ".join(xy(-p.conjugate()) for p in points) for c, points in commands(d))


def trace(d: str, steps: int = 10) -> Curve:
    """Flatten one subpath."""
    curve: Curve = []
    for letter, points in commands(d):
        if letter in "MLZ":
            curve += points
            continue
        controls = [curve[-1], *points]
        for step in range(1, steps + 1):
            level = controls
            while len(level) > 1:
                level = [a + (b - a) * step / steps for a, b in pairwise(level)]
            curve += level
    return curve


def poly(curve: Curve, close: bool = False) -> str:
    return "M" + xy(curve[0]) + "L" + " ".join(map(xy, curve[1:])) + "Z" * close


def between(a: str, b: str, share: float) -> str:
    """Path data part of the way from one path to another with the same commands."""
    pairs = zip(commands(a), commands(b), strict=True)
    return "".join(letter + " ".join(map(xy, blend(p, q, share))) for (letter, p), (_, q) in pairs)


def blend(a: Curve, b: Curve, share: float) -> Curve:
    return [p + (q - p) * share for p, q in zip(a, b, strict=True)]


def offset(curve: Curve, distance: float) -> Curve:
    moved = []
    for i, point in enumerate(curve):
        heading = curve[min(i + 1, len(curve) - 1)] - curve[max(i - 1, 0)]
        moved.append(point + 1j * distance * heading / abs(heading))
    return moved


def along(curve: Curve, gap: float) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced points with their unit headings, centred so that both ends match."""
    length = sum(abs(b - a) for a, b in pairwise(curve))
    gap = length / max(1, round(length / gap))
    ahead = gap / 2
    for a, b in pairwise(curve):
        span = abs(b - a)
        while ahead < span:
            yield a + (b - a) * ahead / span, (b - a) / span
            ahead += gap
        ahead -= span


def crossings(outline: Curve, origin: complex, heading: complex) -> list[float]:
    """Sorted distances along a line at which it crosses an outline."""
    local = [(p - origin) / heading for p in [*outline, outline[0]]]
    return sorted(
        a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        for a, b in pairwise(local)
        if (a.imag > 0) != (b.imag > 0)
    )


def inside(outline: Curve, point: complex, margin: float) -> bool:
    probes = (point + margin * 1j**quarter for quarter in range(4))
    return all(sum(x > 0 for x in crossings(outline, p, 1)) % 2 for p in probes)


def hatch(outline: Curve, origin: complex, heading: complex, gap: float) -> Iterator[Curve]:
    for row in range(-40, 41):
        start = origin + 1j * heading * gap * row
        hits = crossings(outline, start, heading)
        for a, b in zip(hits[::2], hits[1::2], strict=True):
            yield [start + heading * a, start + heading * b]


def shape(d: str, colour: str, width: float = 0.8) -> str:
    return f'<path d="{d}" fill="{colour}" stroke="{LINE}" stroke-width="{width:g}"/>'


def flat(d: str, colour: str) -> str:
    return f'<path d="{d}" fill="{colour}"/>' if d else ""


def line(d: str, width: float = 0.7, colour: str = LINE) -> str:
    return f'<path d="{d}" stroke="{colour}" stroke-width="{width:g}"/>' if d else ""


def cord(d: str, width: float, colour: str) -> str:
    return line(d, width + 1.3) + line(d, width, colour)


def disc(at: complex, radius: float, colour: str, width: float = 0.7) -> str:
    """Qt fills two circles faster than it strokes one."""
    if width:
        return disc(at, radius + width / 2, LINE, 0) + disc(at, radius - width / 2, colour, 0)
    return f'<circle cx="{num(at.real)}" cy="{num(at.imag)}" r="{num(radius)}" fill="{colour}"/>'


def dots(points: Iterable[complex], radius: float, colour: str) -> str:
    return "".join(disc(p, radius, colour, 0) for p in points)


def pearls(points: Iterable[complex], radius: float, colour: str = IVORY) -> str:
    return "".join(disc(p, radius, colour, 0.5) for p in points)


def jewel(at: complex, radius: float, colour: str) -> str:
    return disc(at, radius, colour, 0.6) + disc(at - radius * (0.3 + 0.3j), radius / 3.5, IVORY, 0)


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">\n' + "\n".join(parts) + "\n</g>"
