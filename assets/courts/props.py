"""What the figures hold. Each is drawn upright on x = 0, gripped at y = 122."""

from ornament import LILY, LOZENGE, QUATREFOIL, braid, rosette
from pen import (
    AZURE,
    BRONZE,
    GOLD,
    IVORY,
    NAVY,
    RED,
    SHADE,
    SKIN,
    STEEL,
    STRAW,
    cord,
    disc,
    dots,
    flat,
    group,
    jewel,
    line,
    mirrored,
    pearls,
    place,
    shape,
    trace,
    turn,
)

LEAF = "M0 0C-5 -4 -5 -12 0 -19C5 -12 5 -4 0 0Z"
VEINS = "M0 0L0 -15M-2.4 -8L0 -5 2.4 -8M-2 -12L0 -9 2 -12"


def arm(sleeve: str) -> str:
    fingers = "".join(
        shape(place("M3 -1.9L-5 -1.9C-8 -1.9 -8 1.9 -5 1.9L3 1.9", complex(x, y)), SKIN, 0.55)
        for x, y in ((1, 127), (0, 123.5), (-0.4, 120))
    )
    return "".join(
        [
            shape("M-3 135Q-9 148 -18 160L18 170Q21 148 14 132Z", sleeve),
            line("M1 139Q-3 152 -9 163M6 139Q5 152 1 165M11 138Q13 152 11 167", 1.6, GOLD),
            shape("M-2 116Q4 111 8 116Q12 121 11 133L1 135 -2 128Z", SKIN, 0.7),
            flat("M8 117Q11.4 122 10.6 132L6 133Q9 125 8 117Z", SHADE),
            fingers,
            shape("M7 116Q3 112 -4 113.6C-7.6 114.6 -7 118.4 -4 118L3 118.4", SKIN, 0.6),
            shape("M-4 131L0 132 2 129.6 5 131 8 128.6 11 130 15 127.6 14 134 -3 137Z", IVORY, 0.6),
            braid(trace("M-5 139Q6 139 16 135"), 8, NAVY if sleeve == RED else RED, LOZENGE, IVORY),
        ]
    )


def staff(top: int, colour: str) -> str:
    bands = "".join(f"M-2 {y + 3}L2 {y}" for y in range(top + 4, 130, 6))
    return shape(f"M-2.3 {top}L2.3 {top} 2.3 136 -2.3 136Z", colour) + line(
        bands, 1.2, RED if colour == GOLD else GOLD
    )


def sword() -> str:
    return "".join(
        [
            flat("M0 7L-5.6 20 -5 106 5 106 5.6 20Z", IVORY),
            flat("M0 7L0 106 5 106 5.6 20Z", STEEL),
            line("M0 7L-5.6 20 -5 106 5 106 5.6 20Z", 0.9) + line("M0 10L0 104", 0.5),
            shape("".join(place(LOZENGE, y * 1j, 0.4j) for y in (78, 87, 96)), GOLD, 0.5),
            staff(108, GOLD),
            shape("M-14 101Q-8 107 0 102Q8 107 14 101L15 106Q8 112 0 111Q-8 112 -15 106Z", GOLD),
            pearls([-14.4 + 103j, 14.4 + 103j], 2.6, STRAW),
            jewel(106.6j, 2.8, RED),
        ]
    )


def axe() -> str:
    return "".join(
        [
            staff(18, NAVY),
            shape(mirrored("M2 29Q8 29 11 19Q21 35 11 52Q8 42 2 42Z"), STEEL),
            line(mirrored("M11.6 23Q18 35 11.6 48"), 1.3, IVORY),
            shape("M-3.6 26L3.6 26 3.6 45 -3.6 45Z", GOLD),
            shape(place(LILY, 16j, 0.8), GOLD),
            jewel(35.5j, 2.6, RED),
        ]
    )


def sceptre() -> str:
    return "".join(
        [
            staff(32, GOLD),
            shape("".join(place("M-2.6 -7L0 -15 2.6 -7Z", 26j, turn(i * 30)) for i in range(12)), GOLD, 0.6),
            disc(26j, 8.4, STRAW),
            jewel(26j, 5, RED),
            pearls([46j, 76j, 104j], 3.8, STRAW),
        ]
    )


def orb() -> str:
    return (
        staff(48, RED)
        + pearls([78j, 104j], 3.8, GOLD)
        + group(
            "translate(0 31) scale(1.15)",
            shape(place(QUATREFOIL, -15j, 0.6), GOLD),
            disc(0j, 10, NAVY, 0.9),
            line("M-7 -3Q-6 -6 -4 -7", 1, AZURE),
            cord("M-9 0Q0 4 9 0M0 -9L0 1.6", 2.4, GOLD),
            shape("M-5 9L-2.3 15 2.3 15 5 9Q0 11.4 -5 9Z", GOLD),
            pearls([16j], 3.4, STRAW),
        )
    )


def halberd() -> str:
    return "".join(
        [
            staff(28, RED),
            shape("M0 5Q2 14 4.6 20L0 31 -4.6 20Q-2 14 0 5Z", STEEL),
            shape("M2 35Q8 35 12 26Q19 42 12 58Q8 48 2 48ZM-2 37Q-9 38 -13 33Q-12 45 -2 46Z", STEEL),
            line("M12.4 30Q16.6 42 12.4 54", 1.2, IVORY) + line("M0 9L0 29", 0.5),
            shape("M-3.2 31L3.2 31 3.2 52 -3.2 52Z", GOLD),
            dots([36j, 41.5j, 47j], 1.1, NAVY),
            tassel(55j),
        ]
    )


def tassel(at: complex) -> str:
    return (
        shape(place("M-3 0L-5.4 13Q0 15 5.4 13L3 0Z", at), GOLD)
        + line(place("M-1.4 2L-2.6 13M0 2L0 14M1.4 2L2.6 13", at), 0.5, BRONZE)
        + pearls([at], 3.2, RED)
    )


def partisan() -> str:
    blade = "M0 5Q7 24 4 38Q9 38 12 31Q13 45 2 47L-2 47Q-13 45 -12 31Q-9 38 -4 38Q-7 24 0 5Z"
    return (
        staff(46, NAVY)
        + shape(blade, STEEL)
        + flat("M0 8Q-5.6 24 -3 39L0 44Z", IVORY)
        + line("M0 8L0 46", 0.5)
        + tassel(50j)
    )


def pennon() -> str:
    flag = shape("M2 27Q10 26 16 31L15 74 10 63 3 76Z", RED) + flat(place(LILY, 9 + 44j, 0.52), STRAW)
    return (
        flag
        + staff(22, GOLD)
        + shape(place(LEAF, 25j), STEEL)
        + line("M0 9L0 24", 0.5)
        + pearls([26j], 3, STRAW)
    )


def leaves(colour: str, *stalks: tuple[complex, float]) -> str:
    blades = "".join(place(LEAF, at, turn(angle)) for at, angle in stalks)
    veins = "".join(place(VEINS, at, turn(angle)) for at, angle in stalks)
    return shape(blades, colour, 0.7) + line(veins, 0.5, STRAW if colour == NAVY else BRONZE)


def laurel() -> str:
    stalks = [(complex(0, 38 + i * 8), 36.0 if i % 2 else -36.0) for i in range(8)]
    berries = (complex(-5 if i % 2 else 5, 39 + i * 8) for i in range(6))
    return cord("M0 132L0 28", 1.6, GOLD) + leaves(GOLD, (30j, 0), *stalks) + pearls(berries, 1.8, RED)


def flower(suit: str) -> str:
    stem = cord("M0 132C-2 100 4 76 0 46", 1.5, GOLD) + leaves(
        NAVY, (1 + 72j, 42), (1 + 81j, -38), (1 + 91j, 44)
    )
    at = 40j
    if suit == "H":
        sepals = shape("".join(place(LEAF, at, turn(36 + i * 72) * 0.86) for i in range(5)), GOLD, 0.6)
        return stem + sepals + rosette(at, 14, 5, RED) + rosette(at, 8.6, 5, IVORY, 36) + disc(at, 3.4, GOLD)
    if suit == "C":
        petals = "".join(place(LEAF, at, turn(i * 45) * 0.8) for i in range(8))
        under = "".join(place(LEAF, at, turn(22.5 + i * 45) * 0.74) for i in range(8))
        return (
            stem
            + shape(under, GOLD, 0.6)
            + shape(petals, IVORY, 0.6)
            + disc(at, 5.6, GOLD)
            + jewel(at, 3, RED)
        )
    if suit == "D":
        cup = "M0 55C-14 53 -9 36 -13 27Q-1 31 0 55Z"
        return (
            stem
            + shape(place(LEAF, 54j, 1.75), GOLD)
            + shape(mirrored(cup), RED)
            + line(mirrored("M-2.4 51Q-7 44 -8.4 34"), 0.8, STRAW)
            + pearls([55j], 2.4, GOLD)
        )
    return (
        stem
        + shape(place(LILY, at, 1.45), NAVY)
        + line(mirrored("M0 29L0 50M3 43Q9 35 12 40"), 0.8, STRAW)
        + cord("M-4 46L4 46", 2.2, GOLD)
    )
