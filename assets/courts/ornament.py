"""Motifs, and the trims and brocades woven from them."""

from collections.abc import Iterable

from pen import (
    AZURE,
    GOLD,
    INK,
    IVORY,
    LINE,
    NAVY,
    RED,
    STRAW,
    WINE,
    Curve,
    along,
    disc,
    dots,
    flat,
    hatch,
    inside,
    jewel,
    offset,
    place,
    poly,
    shape,
    turn,
    xy,
)

# Every motif fits a square from -10 to 10.
PIPS = {
    "S": (
        "M0 -10C-2.5 -5.5 -8.6 -2.6 -8.6 2.2C-8.6 7 -3 7.8 -0.8 4C-1 7 -1.8 8.8 -3.4 10L3.4 10"
        "C1.8 8.8 1 7 0.8 4C3 7.8 8.6 7 8.6 2.2C8.6 -2.6 2.5 -5.5 0 -10Z"
    ),
    "H": "M0 10C-2.5 5 -9 1 -9 -4.2C-9 -10 -1.6 -10.8 0 -4.8C1.6 -10.8 9 -10 9 -4.2C9 1 2.5 5 0 10Z",
    "D": "M0 -10.5Q3.2 -4.6 8 0Q3.2 4.6 0 10.5Q-3.2 4.6 -8 0Q-3.2 -4.6 0 -10.5Z",
    "C": (
        "M0 -9.8C-4.6 -9.8 -5.8 -4.8 -2.6 -1.8C-6 -3.8 -9.5 -1.4 -9.5 2C-9.5 7 -3 8 -0.8 3.2"
        "C-0.9 6.5 -1.8 8.8 -3.4 10L3.4 10C1.8 8.8 0.9 6.5 0.8 3.2C3 8 9.5 7 9.5 2"
        "C9.5 -1.4 6 -3.8 2.6 -1.8C5.8 -4.8 4.6 -9.8 0 -9.8Z"
    ),
}
LOZENGE = "M-10 0L0 -7 10 0 0 7Z"
STAR = "M0 -10L2.8 -2.8 10 0 2.8 2.8 0 10 -2.8 2.8 -10 0 -2.8 -2.8Z"
LILY = "M0 -11Q5 -5 1.5 1Q9 -7 10 3Q5 0 2 4L4 8 0 10 -4 8 -2 4Q-5 0 -10 3Q-9 -7 -1.5 1Q-5 -5 0 -11Z"
QUATREFOIL = "M0 0C-12 -13 12 -13 0 0C13 -12 13 12 0 0C12 13 -12 13 0 0C-13 12 -13 -12 0 0Z"
SPRIG = "M0 9Q-6 -2 0 -10Q6 -2 0 9Q3 -1 10 -1Q9 8 0 9Q-9 8 -10 -1Q-3 -1 0 9Z"
LAUREL = "M-8 0Q-3 -10 8 -8Q2 -1 -8 0Q2 1 8 8Q-3 10 -8 0Z"
CHEVRON = "M-8 -9L0 -9 8 0 0 9 -8 9 0 0Z"
TAIL = "M0 -10Q4.5 2 3 7L0 11 -3 7Q-4.5 2 0 -10Z"
MOTIF_IDS = {
    LOZENGE: "lozenge",
    STAR: "star",
    LILY: "lily",
    QUATREFOIL: "foil",
    SPRIG: "sprig",
    LAUREL: "laurel",
    CHEVRON: "chevron",
    TAIL: "tail",
}


def motif_defs(art: str) -> str:
    return "\n".join(f'<path id="{name}" d="{d}"/>' for d, name in MOTIF_IDS.items() if f'"#{name}"' in art)


def stamp(motif: str, colour: str, spots: Iterable[tuple[complex, complex]]) -> str:
    """Repeat a motif at each (place, scale and turn). One path holding them all is far slower in Qt."""
    uses = "".join(
        f'<use xlink:href="#{MOTIF_IDS[motif]}" transform="matrix('
        + " ".join(f"{round(v, 2) + 0:g}" for v in (by.real, by.imag, -by.imag, by.real))
        + f' {xy(at)})"/>'
        for at, by in spots
    )
    return f'<g fill="{colour}">{uses}</g>'


def ribbon(curve: Curve, width: float, colour: str) -> str:
    return flat(poly(offset(curve, width / 2) + offset(curve, -width / 2)[::-1], close=True), colour)


def strip(curve: Curve, width: float, colour: str) -> str:
    """An outlined band, made of two fills because strokes are slow."""
    head, tail = curve[0] - curve[1], curve[-1] - curve[-2]
    longer = [curve[0] + 0.7 * head / abs(head), *curve[1:-1], curve[-1] + 0.7 * tail / abs(tail)]
    return ribbon(longer, width + 0.9, LINE) + ribbon(curve, width - 0.7, colour)


def braid(curve: Curve, width: float, colour: str, motif: str, thread: str) -> str:
    """A band with a motif repeated along it, edged with gold unless it is gold itself."""
    core = width - 3.6
    cloth = strip(curve, width, GOLD) + (ribbon(curve, core, colour) if colour != GOLD else "")
    return cloth + stamp(motif, thread, ((p, heading * core / 23) for p, heading in along(curve, core * 1.1)))


def ermine(curve: Curve, width: float) -> str:
    tails = [
        (p + 1j * heading * width * (0.19 if i % 2 else -0.19), 0.33)
        for i, (p, heading) in enumerate(along(curve, 7))
    ]
    return strip(curve, width + 4.4, GOLD) + strip(curve, width, IVORY) + stamp(TAIL, INK, tails)


def brocade(outline: Curve, colour: str, motif: str, trellis: bool) -> str:
    """Cloth sown with a motif, widely enough that its colour survives at table size."""
    gap, origin = 17, 81 + 104j
    grid = [origin + gap * complex(x + y % 2 / 2, y / 2) for x in range(-7, 8) for y in range(-6, 13)]
    cloth = shape(poly(outline, close=True), colour)
    if trellis:
        bars = (
            bar for angle in (45, -45) for bar in hatch(outline, origin + gap / 2, turn(angle), gap / 2**0.5)
        )
        cloth += "".join(ribbon(bar, 1, WINE if colour == RED else AZURE) for bar in bars)
    return cloth + stamp(
        motif, GOLD, ((p, 0.35 if trellis else 0.42) for p in grid if inside(outline, p, 2.4))
    )


def rosette(at: complex, radius: float, petals: int, colour: str, phase: float = 0) -> str:
    petal = "M0 0L-4.6 -6.4C-5.6 -10 -2 -11 0 -9.6C2 -11 5.6 -10 4.6 -6.4Z"
    return shape(
        "".join(place(petal, at, turn(phase + i * 360 / petals) * radius / 10) for i in range(petals)),
        colour,
        0.55,
    )


def clasp(at: complex, colour: str) -> str:
    """Its even count of points keeps it the same either way up."""
    rays = [at + turn(i * 15) * (9 if i % 2 else 13) for i in range(24)]
    beads = (at + 6.7 * turn(i * 30) for i in range(12))
    return (
        shape(poly(rays, close=True), STRAW)
        + disc(at, 8.6, GOLD)
        + dots(beads, 0.9, NAVY)
        + disc(at, 4.8, colour)
        + flat(place(STAR, at, 0.36), IVORY)
    )


def brooch(at: complex, colour: str) -> str:
    return shape(place(QUATREFOIL, at, 0.62), GOLD, 0.6) + jewel(at, 2.6, colour)
