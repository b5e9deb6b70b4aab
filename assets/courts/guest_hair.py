"""The guests' hair and hats, in the same coordinates as their faces."""

from typing import NamedTuple

from guest_faces import across, pair, symmetric
from heads import Hair, curls, tress
from ornament import strip
from pen import (
    BRONZE,
    GOLD,
    IVORY,
    RED,
    STRAW,
    WINE,
    along,
    between,
    cord,
    dots,
    flat,
    jewel,
    line,
    pearls,
    place,
    poly,
    shape,
    trace,
    turn,
)


class Hairstyle(NamedTuple):
    behind: str  # what lies behind the neck and the clothes
    in_front: str  # what lies over the face


def _curls_along(hair: Hair, radius: float, path: str) -> str:
    return curls(hair, radius, *(point for point, _ in along(trace(path), radius * 1.5)))


def _flower(at: complex, size: float, colour: str) -> str:
    petal = "M0 0C-7 -4 -6 -11 0 -10C6 -11 7 -4 0 0Z"
    turns = [size * turn(72 * index + 10) for index in range(5)]
    petals = "".join(shape(place(petal, at, by), colour, 0.6) for by in turns)
    veins = line("".join(place("M0 0L0 -6", at, by) for by in turns), 0.5, WINE)
    return petals + veins + pearls([at], 2 * size, GOLD)


def bob(hair: Hair) -> Hairstyle:
    fringe = tress(hair, "M0 -29C0 -22 0 -15 0 -8.8", "M0 -29C12 -29 16 -19 15.6 -8", 5)
    side = tress(
        hair,
        "M0 -29C11 -27 14.6 -16 14.8 -6C15 4 16 12 10.6 17",
        "M0 -29C16 -30 23 -19 23.6 -5C24 8 25 21 10.6 17",
        4,
    )
    band = trace("M-21.4 -14.6Q0 -23 21.4 -14.6")
    beads = dots((point for point, _ in along(band, 3.2)), 0.7, WINE)
    fan = "".join(
        shape(place("M0 0Q-3.4 -8 0 -13Q3.4 -8 0 0Z", 14 - 17j, turn(angle)), STRAW, 0.5)
        for angle in (-22, 62, -2, 42, 20)
    )
    return Hairstyle(
        shape("M-20 0L20 0 16 16 -16 16Z", hair.colour),
        pair(fringe, side) + strip(band, 3.6, GOLD) + beads + fan + jewel(14 - 17j, 2.8, RED),
    )


def side_parting(hair: Hair) -> Hairstyle:
    short_side = tress(hair, "M-8 -18C-13 -16 -14.4 -9 -15.4 2", "M-9 -27C-20 -26 -19.6 -12 -17 -1", 3)
    temple = tress(hair, "M10 -18C14 -14 14.4 -8 15.4 2", "M14 -24C21 -20 19 -10 17 -1", 2)
    sweep = tress(
        hair,
        "M-8 -17.6C-4 -19 0 -15.6 6 -15.4C10 -15 14 -14 16 -8",
        "M-10 -26.6C-6 -32 3 -32.6 10 -30C17 -27 22 -20 16 -8",
        6,
    )
    return Hairstyle("", short_side + temple + sweep)


def afro(hair: Hair) -> Hairstyle:
    outer = "M-19 12C-34 2 -32 -31 0 -31C32 -31 34 2 19 12"
    middle = "M-19 3C-27 -8 -22 -25.6 0 -25.6C22 -25.6 27 -8 19 3"
    hairline = "M-17.6 -3C-17 -14 -10 -19 0 -19C10 -19 17 -14 17.6 -3"
    return Hairstyle(
        flat(outer + "Z", hair.colour) + _curls_along(hair, 4.4, outer),
        _curls_along(hair, 3.8, middle) + _curls_along(hair, 3.2, hairline),
    )


def turban(cloth: Hair) -> Hairstyle:
    top = shape("M-14 -24Q-9 -36 0 -36.6Q9 -36 14 -24L0 -14Z", cloth.colour)
    under = shape("M-7 -11.6Q0 -13 7 -11.6L0 -21Z", GOLD, 0.5)
    left = tress(cloth, "M-17 5C-16 -6 -8 -12 4 -20", "M-20.6 1C-27 -14 -20 -32 -3 -35", 4)
    right = tress(cloth, "M17 5C15 -10 0 -14 -13.6 -31", "M20.6 1C28 -18 18 -39 -5 -35.4", 5)
    return Hairstyle("", top + under + left + right)


def bun(hair: Hair) -> Hairstyle:
    pins = cord("M-14 -31.6L15 -26", 1.1, GOLD) + jewel(-14 - 31.6j, 1.9, RED)
    knot = pair(tress(hair, "M0 -24C0 -28 0 -33 0 -37", "M7 -24C13 -29 9 -37 0 -37", 3))
    sweep = tress(hair, "M0 -17C4 -12 14 -12 15.8 1", "M0 -27C14 -28 24 -17 18 -1", 6)
    return Hairstyle(pins + knot, pair(sweep) + _flower(17 - 19j, 0.66, "#f7c6d0"))


def trilby(hair: Hair, felt: str, fold: str) -> Hairstyle:
    sideburns = pair(shape("M14 -12L17.6 -12 17 -1 15.2 3Z", hair.colour, 0.5))
    crown = shape(
        "M-17 -16C-17 -24 -15 -31 -11 -34Q-5 -35 0 -32.6Q6 -35.6 12 -34C16 -30 17 -24 17.6 -16Z", felt
    )
    dents = flat("M-10 -31Q-6 -27 -8 -22Q-11 -26 -10 -31ZM11 -31Q7 -27 9 -22Q13 -26 11 -31Z", fold)
    band = strip(trace("M-16.8 -19.6Q0 -16.6 17.2 -20.6"), 5.4, WINE)
    brim = (
        "M-17 -17Q0 -14 17.6 -18C24 -19.6 29 -19 29.6 -16.6C26 -11 10 -9 0 -9"
        "C-12 -9 -26 -9 -29.6 -13.6C-28 -17 -22 -17.6 -17 -17Z"
    )
    stitching = line("M-26 -13.4C-18 -10 16 -9.6 26 -16", 0.5, fold)
    feather = shape("M12 -19Q12 -28 20 -31Q21 -23 12 -19Z", GOLD, 0.5) + line("M12 -19L18.4 -28", 0.4, BRONZE)
    return Hairstyle("", sideburns + crown + dents + band + feather + shape(brim, felt) + stitching)


def set_waves(hair: Hair) -> Hairstyle:
    left = tress(
        hair,
        "M-6 -17C-11 -17 -11 -11 -14 -9C-17 -6 -14 -1 -16.4 4",
        "M-7 -28C-17 -30 -19 -23 -22 -18C-27 -12 -24 -4 -23 3",
        4,
    )
    right = tress(
        hair,
        "M-6 -17C0 -19 2 -13 8 -13C16 -13 14 -3 16.4 4",
        "M-7 -28C0 -35 12 -32 18 -25C27 -19 25 -6 23 3",
        6,
    )
    return Hairstyle(pair(curls(hair, 4, 21 + 9j)), left + right + pair(curls(hair, 4, 20.6 + 3j)))


def shaved(shine: str) -> Hairstyle:
    return Hairstyle("", flat("M-11 -16Q-8 -22 -1 -21.8Q-7 -19.6 -11 -16Z", shine))


def headscarf(cloth: Hair) -> Hairstyle:
    cap = shape("M-15 -8Q0 -18 15 -8L12 -23 -12 -23Z", IVORY, 0.6)
    drape = tress(cloth, "M-20 14C-12 34 12 34 20 14", "M-28 38C-14 54 18 52 28 37", 4)
    opening = "M0 -18.6C9 -18 15 -11 15.2 0C15.4 14 8 25.6 0 26"
    outside = "M0 -30C15 -30 22.6 -18 22.6 0C22.6 18 14 32 0 33"
    trim = across(opening)
    hood = flat(poly(across(outside) + trim[::-1], close=True), cloth.colour) + line(symmetric(outside), 0.8)
    folds = line(
        "".join(symmetric(between(opening, outside, share)) for share in (0.4, 0.7)), 0.5, cloth.strand
    )
    border = cord(symmetric(opening), 1.6, GOLD) + dots((point for point, _ in along(trim, 3)), 0.5, WINE)
    return Hairstyle("", cap + drape + hood + folds + border + jewel(14 + 25j, 2.4, RED))


def long_waves(hair: Hair) -> Hairstyle:
    left = tress(
        hair,
        "M-5 -18C-12 -16 -15 -8 -15 0C-15 10 -16 14 -13 22C-10 30 -17 34 -14 45",
        "M-5 -28C-19 -30 -23 -16 -23 -6C-23 4 -30 10 -27 20C-24 28 -33 34 -27 45",
        5,
    )
    right = tress(
        hair,
        "M-5 -18C0 -11 13 -13 15 -1C16 10 16 14 13 22C10 30 18 34 15 45",
        "M-5 -28C10 -34 23 -22 23.6 -6C24 4 30 10 27 20C24 28 33 34 28 45",
        6,
    )
    return Hairstyle(
        flat("M-20 0L20 0 22 40 -22 40Z", hair.strand), left + right + _flower(-17.6 - 16j, 0.8, IVORY)
    )


def quiff(hair: Hair) -> Hairstyle:
    sides = pair(tress(hair, "M11 -17C14.4 -13 14.4 -7 15.4 2", "M14 -25C20 -21 18.6 -10 17 -1", 2))
    locks = [
        ("M7 -16C11 -18 15 -21 20 -26", "M15 -13C18 -16 20 -21 20 -26"),
        ("M1 -15.6C3 -24 10 -28 17 -31.6", "M10 -16C15 -19 17 -25 17 -31.6"),
        ("M-6 -15.4C-7 -26 1 -32 11 -35", "M3 -15.4C8 -20 12 -27 11 -35"),
        ("M-12 -16C-15 -26 -8 -33 2 -35.6", "M-4 -15.4C-2 -22 3 -27 2 -35.6"),
        ("M-15 -12C-21 -22 -16 -30 -7 -33.6", "M-10.6 -16C-10 -22 -7 -27 -7 -33.6"),
    ]
    return Hairstyle("", sides + "".join(tress(hair, edge, other, 2) for edge, other in locks))


def flat_cap(hair: Hair, tweed: str, seam: str) -> Hairstyle:
    tufts = pair(tress(hair, "M13.6 -12C14 -8 14.6 -3 15.4 3", "M19 -13C21.6 -8 20 -4 17.4 -1", 2))
    crown = shape(symmetric("M0 -31C12 -31 24 -26 24 -17Q23 -12 17.6 -10L0 -14"), tweed)
    seams = pair(line("M0 -30Q16 -28 20 -13M0 -30Q8 -26 9.6 -17M0 -30L0 -18", 0.6, seam))
    peak = shape(symmetric("M0 -18.6Q12 -18.4 18.6 -10.4Q16 -8.6 12 -10Q6 -11.6 0 -11.6"), seam)
    return Hairstyle("", tufts + crown + seams + peak + pearls([-31j], 1.7, seam))
