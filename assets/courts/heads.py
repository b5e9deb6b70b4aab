"""Faces, hair and beards. The origin is at eye level and every head looks left."""

from dataclasses import dataclass

from ornament import strip
from pen import (
    BLUSH,
    GOLD,
    INK,
    IVORY,
    NAVY,
    RED,
    SHADE,
    SKIN,
    WINE,
    along,
    between,
    disc,
    flat,
    group,
    line,
    pearls,
    place,
    poly,
    shape,
    trace,
)


@dataclass(frozen=True)
class Hair:
    colour: str
    strand: str


SILVER = Hair("#eeece6", "#66739a")
BLOND = Hair("#e8c262", "#8a5a16")
AUBURN = Hair("#a8521f", "#4e2010")
RAVEN = Hair("#20263c", "#7f93c4")

CREASE = "#a8704f"


def tress(hair: Hair, edge: str, other: str, strands: int) -> str:
    """A fall of hair between two edges, engraved with strands that follow both."""
    a, b = trace(edge, 6), trace(other, 6)
    engraving = "".join(between(edge, other, i / (strands + 1)) for i in range(1, strands + 1))
    outline = poly(a + b[::-1], close=True)
    return flat(outline, hair.colour) + line(engraving, 0.5, hair.strand) + line(outline, 0.8)


def curls(hair: Hair, radius: float, *centres: complex) -> str:
    spiral = "M-9 2C-8 -8 6 -8 6 0C6 6 -3 6 -3 1C-3 -2 1 -2 1 0"
    return "".join(
        disc(p, radius, hair.colour) + line(place(spiral, p, radius / 10), 0.55, hair.strand) for p in centres
    )


def neck() -> str:
    return shape("M-7 18L-7 30Q-10 35 -22 37L-20 52 22 52 25 38Q15 36 13 29L13 8Z", SKIN) + flat(
        "M-6.6 22L12.6 12 12.6 24Q5 32 -6.6 31Z", SHADE
    )


def eye(lashes: bool) -> str:
    return (
        flat("M-5 -0.5Q-4 -5 1 -4.4Q5 -4 6 0Z", BLUSH)
        + flat("M-4.2 0.6Q-0.5 -3.6 4.8 0.4Q0 3.2 -4.2 0.6Z", IVORY)
        + disc(-0.6 + 0j, 1.8, NAVY, 0)
        + disc(-0.6 + 0j, 0.9, INK, 0)
        + line("M-4.2 0.6Q0 3.2 4.8 0.4M-3.8 -1.8Q0 -4.6 4.4 -1.8", 0.4, CREASE)
        + flat(
            "M-4.8 0.9Q-1 -5 " + ("6.6 -0.2L4.8 0.9" if lashes else "5.4 0.4L5 0.9") + "Q-0.5 -2.8 -4.8 0.9Z",
            INK,
        )
    )


def three_quarter(rank: str) -> str:
    queen = rank == "Q"
    jaw = (
        "C-15 15 -10.5 21.5 -7.5 24.5C-5 26.8 -1 26.4 2 24.8"
        if queen
        else "C-15.4 15 -12.5 21 -10 25C-7.5 28.3 -1 28 3 26"
    )
    outline = f"M-14 -19C-16 -12 -16.5 -6 -15.4 -1.5C-15 1 -16.5 4 -16 8{jaw}C10 21.5 16 17 18 8L19 -19Z"
    brow = {"K": 2.4, "Q": 1.2, "J": 1.8}[rank]
    low = 0.7 if rank == "K" else 0
    parts = [
        flat(outline, SKIN),
        flat("M19 -19L18 8Q15 18 4 23.8C12 15 13.5 4 11.5 -11L-15.4 -12 -14 -19Z", SHADE),
        flat("M1 9C2 4 11 4 11 9C10 15 2 14 1 9ZM-15.6 6Q-10 6 -12 11Q-15 14 -15.6 6Z", BLUSH),
        flat("M-3 -3Q-3.4 4 -0.6 9L-3 11 -6 12 -3.6 8Q-4.6 2 -3 -3Z", SHADE),
        line(outline, 0.8),
        group("translate(4.4 0)", eye(queen)),
        group("translate(-10.6 0) scale(.76 1)", eye(False)),
        flat(
            f"M-1.4 {-5 + low:g}Q5 {-7.6 + low - brow:g} 11.4 -4Q5 {-7.4 + low:g} -1.4 {-4.2 + low:g}Z", INK
        ),
        flat(f"M-15 -4.6Q-11 {-7 - brow:g} -6.2 -4.2L-6.4 -3.4Q-11 -6.8 -15 -4.6Z", INK),
        line(
            "M-6.4 -3.8C-4.8 0 -7 5 -8.4 9Q-8.8 11.2 -5.6 11.6M-4.4 11.1Q-3 10.2 -1.8 11Q-0.4 10.4 -1 9", 0.65
        ),
        flat(
            "M-9 17Q-7 15 -5.7 15.2L-4.7 15.8 -3.5 15.2Q-1.6 15.4 1 17Q-1.5 20.2 -4.6 20Q-7.4 20 -9 17Z",
            RED if queen else "#cf7566",
        ),
        line("M-9.2 16.8Q-7 17.2 -4.8 17.5Q-2 17.2 1.4 16.8", 0.6, WINE),
        line("M-6.4 22Q-4.4 21.4 -2.2 22", 0.5, CREASE),
    ]
    if rank == "K":
        parts.append(
            line("M1.4 3.6Q5 5 8.6 3M-13.4 3.2Q-11 4.4 -8.6 3.2M-10 -9.6Q-3 -11 6 -9.8", 0.4, CREASE)
        )
    return "".join(parts)


def profile(rank: str) -> str:
    queen = rank == "Q"
    nose = "Q-17 4 -20 8.4C-21 10.6" if queen else "Q-19.4 4.4 -21.4 9C-22 11.2"
    outline = (
        f"M-13 -19C-15 -12 -16.4 -7 -16 -4Q-15 -1.5 -16 0{nose} -18.6 11.6 -16.4 12"
        "Q-16.2 14 -17.4 15.4L-16 17.2 -16.8 19"
        "Q-14.8 20.4 -15 22C-16 26.6 -12 28 -8.6 27C0 25 10 20 14 10L17 -19Z"
    )
    return "".join(
        [
            flat(outline, SKIN),
            flat("M17 -19L14 10Q9 21 -5 25.8C4 18 5 4 1 -11L-15 -12 -13 -19Z", SHADE),
            flat("M-9.5 9C-8.5 4 1 4 1 9C0 15 -8.5 14 -9.5 9Z", BLUSH),
            line(outline, 0.8),
            flat("M-11.8 -1.6Q-8 -1.6 -4.6 0.6Q-8 2.4 -11.4 1.9Z", IVORY),
            flat("M-11.6 -1.6L-9.2 -1.2Q-8.2 0.6 -9.4 2L-11.2 1.9Q-12 0 -11.6 -1.6Z", NAVY),
            flat("M-13 -2Q-8 -3 -3.6 0.9Q-8 -1 -11.8 -1Z", INK),
            line("M-11.4 2Q-8 2.4 -4.6 0.7M-11.4 -3.2Q-8 -3.6 -5 -1.6", 0.4, CREASE),
            flat(f"M-14.6 -5.2Q-8 {-8.4 if queen else -9.4} -1.6 -3.6Q-8 -6.6 -14.6 -4.4Z", INK),
            line("M-17.4 10.2Q-15.6 9.4 -14.4 10.4Q-12.6 9.6 -13.8 7.8", 0.6),
            flat("M-17 15Q-14 15 -10.6 17.2Q-13 19.8 -16.4 19.4L-15.6 17.2Z", RED if queen else "#cf7566"),
            line("M-16 17.2Q-13 17.6 -10.2 16.9", 0.6, WINE),
        ]
    )


def beard(hair: Hair, side_on: bool, cut: str) -> str:
    if side_on:
        return (
            tress(
                hair,
                "M-15 21.5C-20 26 -20 32 -20 36C-20 40 -21 42 -23 45",
                "M9 0C14 10 16 22 8 31C0 40 -12 45 -23 45",
                6,
            )
            + flat("M-15 21L-10 14 6 0 8 0Q5 16 -8 22Z", SKIN)
            + curls(hair, 3, 6 + 6j, 3.5 + 11.5j, 0 + 16.5j, -4 + 20.5j)
            + shape("M-16.6 12.4C-11 11 -9 17 -3 16Q-3 21 -8 20C-12 19 -13 15.4 -18 15.8Z", hair.colour, 0.65)
        )
    left, right = {"fork": (-13 + 47j, 4 + 47j), "point": (-6 + 50j, -6 + 50j), "round": (-9 + 40j, 0 + 40j)}[
        cut
    ]
    parting = "M-4.6 21.6C-4.6 26 -5 30 -5 34"
    parts = [
        shape(
            "M-16 6Q-14 17 -9 19Q-4 23.4 2 19Q11 17 14 2L18 4Q20 24 4 34L-10 34Q-20 22 -16 6Z", hair.colour
        ),
        tress(
            hair,
            f"M-16 9C-19 17 -19 24 -17.4 30Q-16 38 {left.real} {left.imag}",
            f"{parting}Q-5 40 {left.real} {left.imag}",
            3,
        ),
        tress(
            hair,
            f"M16 8C20 17 17 25 13 31Q8 38 {right.real} {right.imag}",
            f"{parting}Q-4 40 {right.real} {right.imag}",
            5,
        ),
    ]
    if cut == "round":
        parts.append(curls(hair, 3.7, -16 + 30j, 13 + 30j, -12.5 + 35.5j, 8 + 35.5j, 1.5 + 39j, -6 + 39j))
    moustache = (
        "M-5 12.4C1 10.6 3 18 11 15C10 22 1 20 -4.8 15.2C-9 19 -16 22 -17.6 15.6C-12 18 -10 11 -5 12.4Z"
    )
    parts += [
        shape(moustache, hair.colour, 0.65),
        line("M-4 13.8Q1 14 4 17.4M-6 14Q-9 14.6 -12 17.4", 0.4, hair.strand),
    ]
    return "".join(parts)


def side_hair(hair: Hair, side_on: bool, length: int, curled: bool) -> str:
    x = 3 if side_on else 12
    fall = tress(
        hair,
        f"M{x - 3} -17C{x + 2} -10 {x + 1} -2 {x + 2} 5C{x + 3} 12 {x + 5} 16 {x + 2} {length}",
        f"M20 -18C26 -12 26 -4 26 3C26 12 32 16 28 {length}",
        7 if side_on else 5,
    )
    row = [p for p, _ in along([complex(x, length), complex(32, length)], 6.6)]
    if curled:
        fall += curls(hair, 3.6, *(p - 5.5j + 2.4 for p in row[:-1]))
    return fall + curls(hair, 4, *row)


def far_hair(hair: Hair, length: int) -> str:
    fall = tress(
        hair,
        f"M-17 -18C-23 -10 -21 -3 -21 4C-21 10 -25 15 -22 {length}",
        f"M-8 -18C-8 -10 -8 -3 -8 4C-8 10 -8 15 -8 {length}",
        5,
    )
    return fall + curls(hair, 4, complex(-13, length + 1), complex(-20, length))


def king(hair: Hair, side_on: bool, cut: str) -> str:
    face = profile("K") if side_on else far_hair(hair, 22) + three_quarter("K")
    return face + beard(hair, side_on, cut) + side_hair(hair, side_on, 23, cut == "round")


def jack(hair: Hair, side_on: bool, cut: str) -> str:
    face = profile("J") if side_on else far_hair(hair, 17) + three_quarter("J")
    if cut == "moustache":
        face += shape(
            place("M0 0Q4 -1 8 2Q10 2 11 0Q10 5 5 3Q2 1.6 -0.6 2Z", -16.4 + 12.8j), hair.colour, 0.5
        )
    fringe = curls(hair, 3.2, -13 - 12j, -7 - 12.5j, -1 - 13j, 5 - 13j) if cut == "curled" else ""
    return face + side_hair(hair, side_on, 19, cut == "curled") + fringe


def veil(colour: str, side_on: bool) -> str:
    hem = "M19 -20C30 -12 30 8 33 20Q35 30 41 38"
    if side_on:
        return shape(hem + "L8 38 8 -20Z", colour) + strip(trace(hem), 3.4, GOLD)
    far = "M-32 38Q-28 30 -27 16C-26 0 -26 -12 -15 -20"
    return (
        shape(hem + "L" + far[1:] + "Z", colour) + strip(trace(hem), 3.4, GOLD) + strip(trace(far), 3, GOLD)
    )


def earring(at: complex) -> str:
    return pearls([at], 1.2, GOLD) + pearls([at + 3.4j], 2)


def necklace() -> str:
    return pearls((p for p, _ in along(trace("M-8 30.6Q2 40 14.4 29"), 3.2)), 1.5)


def queen(hair: Hair, side_on: bool, cut: str) -> str:
    x = 5 if side_on else 14
    fall = tress(
        hair,
        f"M{x} -6C{x + 2} 4 {x + 1} 12 {x} 18C{x - 3} 28 18 32 16 40Q14 47 21 51",
        "M20 -18C28 -10 24 2 27 12C32 22 26 26 29 35Q32 46 21 51",
        6,
    )
    if cut == "plait":
        fall = tress(hair, f"M{x} -6Q{x} 8 15 18", "M20 -18Q31 0 22 18", 5)
        for i in range(8):
            at = complex(19 + i * 0.3, 44 - i * 4.4)
            fall += shape(place("M0 6Q-7 3 -4.6 -3Q1 0 0 6Q7 1 4.6 -4.6Q-1 -1 0 6Z", at), hair.colour, 0.6)
    if side_on:
        sweep = tress(
            hair, "M-14 -15C-9 -8 -1 -10 3 0Q6 7 14 8", "M-10 -20C0 -22 12 -22 21 -18Q28 -2 14 8", 6
        )
        return profile("Q") + fall + sweep + earring(4 + 10j)
    far = tress(
        hair,
        "M-17 -18C-24 -10 -20 2 -22 12C-26 22 -19 26 -22 34Q-24 42 -16 46",
        "M-8 -18C-8 -10 -8 2 -9 12C-10 22 -13 26 -12 33Q-12 41 -16 46",
        4,
    )
    sweep = tress(hair, "M-4 -15C0 -8 9 -11 13 -2Q14 4 18 7", "M-4 -20C4 -22 14 -22 21 -18Q26 -3 18 7", 4)
    sweep += tress(hair, "M-4 -15C-8 -9 -15 -11 -16.4 0", "M-4 -20C-18 -22 -24 -14 -16.4 0", 2)
    return far + three_quarter("Q") + fall + sweep + earring(14.6 + 11j)
