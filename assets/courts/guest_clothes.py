"""The guests' clothes, from the neck to the foot of the portrait, in the same coordinates as their faces."""

from guest_faces import across, pair, symmetric
from ornament import strip
from pen import GOLD, IVORY, along, cord, line, mirrored, pearls, shape, trace

_SHOULDER = "L10 30Q16 33 27 35Q37 38 39 50L0 50"


def jacket(cloth: str, lapel: str, shirt: str = IVORY) -> str:
    return shape(symmetric("M0 32L8.4 27" + _SHOULDER), shirt) + pair(
        shape("M9.6 29Q16 33 27 35Q37 38 39 50L3 50Z", cloth),
        shape("M9.6 28.6L16 33 17.6 38 14.4 39 16 41.6 9 50 3 50Q9 39 9.6 28.6Z", lapel, 0.6),
        shape("M0 32.4L8.4 26.4 10 29.6 6.4 38Z", shirt, 0.6),
    )


def bow_tie(colour: str) -> str:
    wing = shape("M0 35L8.4 31.2Q9.8 35.4 8.4 39.6Z", colour, 0.6) + line("M2 35.2L6 35.4", 0.4)
    return pair(wing) + shape("M-1.8 33.2L1.8 33.2 1.8 37.4 -1.8 37.4Z", colour, 0.6)


def tie(colour: str) -> str:
    return shape("M-1.6 37L1.6 37 4 50 -4 50Z", colour, 0.6) + shape(
        "M0 32.4L3 34.8 1.8 38 -1.8 38 -3 34.8Z", colour, 0.6
    )


def roll_neck(cloth: str, wool: str, rib: str) -> str:
    collar = shape(symmetric("M0 30L9.4 25 10.2 35Q6 38.6 0 38.6"), wool, 0.6)
    ribs = line(mirrored("M1.4 31L1.4 38M4.2 31L4.4 37.6M7 29L7.4 36.4"), 0.45, rib)
    coat = pair(
        shape("M10 30Q16 33 27 35Q37 38 39 50L8 50Z", cloth), line("M17 33.6L19 39 16 40 17.6 43 13 50", 0.6)
    )
    return shape(symmetric("M0 30" + _SHOULDER), wool) + coat + collar + ribs


def gown(cloth: str) -> str:
    neckline = "M0 41C8 41 13.6 38.6 15.6 33.6"
    return shape(symmetric(neckline + "L26 35.6Q35 38 37 50L0 50"), cloth) + strip(
        across(neckline), 2.2, GOLD
    )


def necklace(colour: str = IVORY) -> str:
    return pearls((point for point, _ in along(trace("M-9.6 29.6Q0 43 9.6 29.6"), 3)), 1.45, colour)


def high_collar(cloth: str) -> str:
    collar = "M8.6 24.6L9.6 32Q5 36 0 35.6Q0.6 30 4 28.6Q7 27.4 8.6 24.6Z"
    return (
        shape(symmetric("M0 32" + _SHOULDER), cloth)
        + cord("M0 36Q-2 42 -16 42", 0.9, GOLD)
        + pair(shape(collar, cloth), cord(collar, 0.7, GOLD))
        + pearls([36.4j, -7 + 41j], 1.4, GOLD)
    )
