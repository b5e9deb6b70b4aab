"""Clothing, in panel coordinates. Each robe ends on the seam, where the sash hides the join."""

from dataclasses import dataclass

from ornament import CHEVRON, LOZENGE, STAR, braid, brocade, brooch, clasp, ermine, stamp, strip
from pen import (
    GOLD,
    INK,
    IVORY,
    LINE,
    NAVY,
    RED,
    STRAW,
    Curve,
    along,
    blend,
    flat,
    line,
    place,
    poly,
    shape,
    trace,
)

CENTRE = 80 + 145j
LEFT, RIGHT = 1.5, 158.5


@dataclass(frozen=True)
class Robe:
    mantle: str
    lining: str
    motif: str
    trellis: bool
    border: str


def seam(x: float) -> complex:
    """Odd about the centre, so the two halves meet exactly; low on the right, for the arm."""
    s = (x - 80) / 78.5
    return complex(x, 145 + 40 * s - 13 * s**3)


def seam_between(start: float, end: float) -> Curve:
    return [seam(start + (end - start) * i / 10) for i in range(11)]


def drape(start: str, end: float) -> Curve:
    """Finish an open cubic on the seam."""
    return trace(f"{start} {end} {seam(end).imag:.1f}")


def mantle(robe: Robe, plain: bool = False) -> str:
    shoulders = trace(
        f"M{LEFT} 108C12 94 36 90 58 86L60 104 70 112 92 112 102 104 104 86C124 90 148 94 {RIGHT} 108", 6
    )
    outline = shoulders + seam_between(RIGHT, LEFT)
    if plain:
        return shape(poly(outline, close=True), robe.mantle)
    edges = ("M3 108.6C13 95 36 91 58 87", "M157 108.6C147 95 124 91 104 87")
    return brocade(outline, robe.mantle, robe.motif, robe.trellis) + "".join(
        strip(trace(edge, 6), 3, GOLD) for edge in edges
    )


def bodice(robe: Robe, neckline: str) -> str:
    return brocade(trace(neckline) + seam_between(108, 56), robe.lining, STAR, not robe.trellis)


def king(robe: Robe) -> str:
    return "".join(
        [
            mantle(robe),
            bodice(robe, "M56 86Q80 100 106 86"),
            braid(trace("M57 96C60 128 104 130 106 96"), 9.4, GOLD, robe.border, robe.mantle),
            ermine(drape("M62 81C44 96 44 116", 54), 13),
            ermine(drape("M100 81C120 100 116 130", 104), 13),
        ]
    )


def queen(robe: Robe) -> str:
    neckline = "M56 92C60 119 102 119 106 92"
    left, right = drape("M68 110C70 120 72 130", 73), drape("M94 110C92 120 90 130", 89)
    lacing = "".join(poly([left[i], blend(left, right, 0.5)[i + 1], right[i]]) for i in range(1, 9, 2))
    return "".join(
        [
            mantle(robe),
            bodice(robe, neckline),
            shape(poly(left + right[::-1], close=True), IVORY),
            line(lacing, 2, robe.mantle),
            braid(trace(neckline), 8, GOLD, LOZENGE, NAVY),
            brooch(81 + 113j, RED),
            ermine(drape("M51 89C35 100 37 116", 46), 10),
            ermine(drape("M110 89C128 102 125 134", 112), 10),
            braid(drape("M59 88C47 100 49 118", 58), 10, GOLD, robe.border, robe.lining),
            braid(drape("M102 88C115 102 112 130", 101), 10, GOLD, robe.border, robe.lining),
        ]
    )


def puff(robe: Robe, outer: str, inner: str) -> str:
    """A slashed sleeve head."""
    a, b = trace(outer, 8), trace(inner, 8)
    slashes = "".join(
        flat(poly(blend(a, b, start) + blend(a, b, start + 0.13)[::-1], close=True), colour)
        for start, colour in ((0.16, GOLD), (0.45, IVORY), (0.74, GOLD))
    )
    outline = poly(a + b[::-1], close=True)
    return flat(outline, robe.lining) + slashes + line(outline, 0.8)


def jack(robe: Robe) -> str:
    ruff = trace("M64 85Q80 99 100 83")
    pleats = "".join(place("M-2 -4L-2.4 3Q0 6.4 2.4 3L2 -4Z", p, h) for p, h in along(ruff, 4.2))
    return "".join(
        [
            mantle(robe, plain=True),
            puff(robe, "M48 88C18 82 2 102 8 122", "M54 90C46 100 42 112 44 128"),
            puff(robe, "M112 88C146 80 162 106 152 126", "M108 90C116 100 118 116 116 134"),
            strip(trace("M116 134Q136 136 153 125"), 5, GOLD),
            brocade(
                trace("M52 86Q80 96 110 86Q118 120 108 150") + seam_between(108, 52),
                robe.mantle,
                robe.motif,
                robe.trellis,
            ),
            braid(drape("M81 100C81 112 81 130", 81), 10, GOLD, CHEVRON, robe.lining),
            braid(drape("M53 86C44 100 45 116", 51), 11, GOLD, robe.border, INK),
            braid(drape("M109 86C119 102 117 130", 108), 11, GOLD, robe.border, INK),
            braid(trace("M59 87Q80 114 104 86"), 9.4, robe.lining, LOZENGE, IVORY),
            shape(pleats, IVORY, 0.55),
        ]
    )


def sash(robe: Robe) -> str:
    """Drawn once over both halves, so it is built from symmetric parts."""
    half = seam_between(80, RIGHT)
    whole = seam_between(LEFT, 80)[:-1] + half
    parts = []
    for depth, colour in ((9.2, LINE), (8.3, GOLD), (5.8, robe.lining)):
        parts.append(
            flat(
                poly([p + depth * 1j for p in whole] + [p - depth * 1j for p in whole[::-1]], close=True),
                colour,
            )
        )
    spots = [(p, heading * 0.42) for p, heading in along(half, 10)]
    spots += [(2 * CENTRE - p, -by) for p, by in spots]
    return "".join(parts) + stamp(robe.border, STRAW, spots) + clasp(CENTRE, robe.mantle)
