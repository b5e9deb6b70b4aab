"""Crowns, coronets and caps, in the same coordinates as the heads."""

from ornament import LILY, LOZENGE, QUATREFOIL, SPRIG, brooch, strip
from pen import (
    BRONZE,
    GOLD,
    IVORY,
    NAVY,
    RED,
    STRAW,
    Curve,
    along,
    blend,
    dots,
    flat,
    jewel,
    line,
    offset,
    pearls,
    place,
    poly,
    shape,
    trace,
    turn,
    xy,
)

BROW = "M-18.5 -16.5Q0 -20 23 -15.5"


def circlet(width: float) -> str:
    curve = trace(BROW)
    parts = [strip(curve, width, GOLD), line(poly(offset(curve, 1.1 - width / 2)), 0.9, STRAW)]
    for i, (p, heading) in enumerate(along(curve, 6)):
        parts.append(
            jewel(p, round(width * 0.3, 1), RED) if i % 2 else flat(place(LOZENGE, p, heading * 0.27), NAVY)
        )
    return "".join(parts)


def points(count: int, height: float, dip: float) -> tuple[str, Curve]:
    """The flaring gold rim of a crown, and the tips that carry its ornaments."""
    shares = [i / (count - 1) * 2 - 1 for i in range(count)]
    tips = [complex(2 + s * 25, -height + 3.5 * s * s) for s in shares]
    feet = [complex(2 + s * 19.5, -18) for s in shares]
    d = f"M-18 -17L{xy(tips[0])}"
    for i in range(1, count):
        d += f"Q{xy(complex((feet[i - 1] + feet[i]).real / 2, -dip))} {xy(tips[i])}"
    ribs = "".join(poly([a, a + (b - a) * 0.7]) for a, b in zip(feet[1:-1], tips[1:-1], strict=True))
    return shape(d + "L22.5 -17Z", GOLD) + line(ribs, 0.8, BRONZE), tips


def finials(tips: Curve, motif: str, size: float) -> str:
    return shape("".join(place(motif, p, size * turn((p.real - 2) * 0.8)) for p in tips), STRAW, 0.6)


def crown(suit: str, velvet: str) -> str:
    cap = shape("M-17 -18C-27 -43 31 -43 21 -18Z", velvet)
    if suit == "D":
        rim, tips = points(7, 39, 11)
        return cap + rim + pearls(tips, 2) + circlet(7)
    if suit == "H":
        arch = trace("M-17 -19C-31 -38 -8 -40 2 -35C12 -40 35 -38 21 -19")
        rim, tips = points(5, 28, 16)
        beads = pearls((p for p, _ in along(offset(arch, -2.4), 5.4)), 1.7)
        return (
            cap
            + strip(arch, 3.2, GOLD)
            + beads
            + rim
            + strip([2 - 20j, 2 - 36j], 4, GOLD)
            + finials([2 - 39j], QUATREFOIL, 0.5)
            + jewel(2 - 28j, 2.4, NAVY)
            + circlet(7)
        )
    rim, tips = points(5, 36, 13)
    studs = pearls([-9 - 25j, 2 - 25.5j, 13 - 25j], 1.4)
    return cap + rim + finials(tips, LILY if suit == "S" else QUATREFOIL, 0.58) + studs + circlet(7)


def coronet(suit: str, velvet: str) -> str:
    count, motif = {"S": (5, SPRIG), "H": (7, ""), "D": (3, LILY), "C": (5, "")}[suit]
    rim, tips = points(count, 34, 8 if count == 3 else 12)
    tips_art = finials(tips, motif, 0.55) if motif else pearls(tips, 2.2, IVORY if suit == "H" else RED)
    return (
        shape("M-17 -18C-17 -35 21 -35 21 -18Z", velvet)
        + rim
        + tips_art
        + jewel(2 - 24.5j, 2, RED)
        + circlet(5)
    )


def feather(colour: str) -> str:
    upper = trace("M-7 -23C-10 -46 22 -53 34 -32", 12)
    lower = trace("M-7 -23C4 -32 20 -35 34 -32", 12)
    quill = blend(upper, lower, 0.5)
    barbs = "".join(poly([upper[i + 1], quill[i], lower[i + 1]]) for i in range(1, 11))
    return (
        shape(poly(upper + lower[::-1], close=True), colour)
        + line(barbs, 0.45, NAVY)
        + line(poly(quill), 0.8)
    )


def cap(suit: str, cloth: str, brim: str) -> str:
    if suit in "SD":
        body = shape("M-18 -17L-23 -35Q2 -41 28 -33L22 -16Z", cloth)
        body += line("M-13 -20L-16 -35M-5 -20L-7 -36.5M3 -20L3 -37M11 -20L13 -36M18 -20L21 -34", 1.3, GOLD)
        tabs = "".join(place("M-4.6 0L-5 -7Q0 -12 5 -7L4.6 0Z", p, h) for p, h in along(trace(BROW), 10))
        body += shape(tabs, brim)
    else:
        body = shape("M-18 -16C-36 -22 -25 -37 0 -36C24 -37 42 -22 23 -14Z", cloth)
        body += line(
            "M-15 -19Q-25 -24 -20 -30M-9 -20Q-16 -28 -10 -34M8 -20Q13 -26 11 -33M15 -19Q23 -23 22 -30"
            "M21 -17Q30 -20 29 -25",
            1.2,
            GOLD,
        )
    band = trace(BROW)
    trim = strip(band, 6, GOLD) + dots((p for p, _ in along(band, 4.4)), 1.1, brim)
    return body + feather(IVORY if suit in "SH" else STRAW) + trim + brooch(-7 - 21j, RED)
