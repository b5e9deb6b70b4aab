"""The guests' faces, which look straight ahead. The origin is between the eyes, and the chin is at y = 27."""

from typing import NamedTuple

from heads import Hair, tress
from pen import GOLD, INK, IVORY, LINE, Curve, disc, flat, group, line, mirrored, pearls, poly, shape, trace


class Skin(NamedTuple):
    colour: str
    shade: str
    blush: str
    crease: str
    lips: str


FAIR = Skin("#fbe3cb", "#ecc3a2", "#f8cfb8", "#a8704f", "#d5887a")
GOLDEN = Skin("#f4d3a6", "#e0b280", "#f2c39c", "#9c6a3e", "#cc7f68")
TAN = Skin("#dfab78", "#c58b58", "#dd9c70", "#84502c", "#b3664f")
BROWN = Skin("#bd8150", "#9f6539", "#c0764c", "#62361a", "#8f4c38")
DARK = Skin("#935c3a", "#764528", "#9d5a3c", "#42220f", "#6e382c")

# Each jaw is the right half of an outline, from the top of the head to the chin.
_SKULL = "M0 -24C10 -24 16.4 -18 16.4 -6"
OVAL = _SKULL + "C16.4 2 16 8 14.2 13.4C12 19.6 5.6 26 0 26"
ROUND = _SKULL + "C16.8 2 17 8 15.4 14C13.4 21 6.4 26 0 26"
SQUARE = _SKULL + "C16.6 3 16.4 10 15 16C13.6 21 9 24.6 6 26.6Q3.6 27.8 0 27.8"
LONG = _SKULL + "C16.4 3 15.8 10 14 16C12.4 21 8 25.6 5 27.4Q3 28.6 0 28.6"


class Face(NamedTuple):
    skin: Skin
    jaw: str
    iris: str = "#4a2a16"
    lipstick: str = ""  # a face with lipstick also has long lashes and fine brows
    brows: str = INK
    eye_height: float = 1  # these two stretch the usual shapes
    nose_width: float = 1
    shows_teeth: bool = False
    is_lined: bool = False


def across(right_half: str) -> Curve:
    """Extend a path that starts on the y axis to the left, with its own reflection."""
    curve = trace(right_half, 8)
    return [-point.conjugate() for point in reversed(curve[1:])] + curve


def symmetric(right_half: str) -> str:
    """Close a path that starts and ends on the y axis with its own reflection."""
    return poly(across(right_half), close=True)


def pair(*parts: str) -> str:
    """Draw parts on the right, and their reflection on the left."""
    return "".join(parts) + group("scale(-1 1)", *parts)


def neck(skin: Skin) -> str:
    return shape(symmetric("M0 14L8 14 8 28Q9 33 24 36L24 50 0 50"), skin.colour) + flat(
        "M-7.6 18L7.6 18 7.6 26.6Q1 33.6 -7.6 27.6Z", skin.shade
    )


def _ear(skin: Skin) -> str:
    return shape("M15.4 -0.6C18 -4.6 21.2 -2 20.2 3C19.6 7 18 10.6 15 10Z", skin.colour, 0.7) + line(
        "M17 1Q19.2 -1 18.6 3Q18.2 5 17 6", 0.5, skin.crease
    )


def _eye(face: Face) -> str:
    lid = "M-4.4 0.9C-2.6 -3.4 2.6 -3.8 " + ("6.2 -1.2L4.2 0.6" if face.lipstick else "4.9 0.1L4.2 0.6")
    return group(
        f"translate(7.3 0) scale(1 {face.eye_height:g})",
        flat("M-4.8 0Q-3.4 -4.8 1 -4.4Q4.8 -4 5.4 0Z", face.skin.shade),
        flat("M-4 0.8C-2.4 -2.8 2.4 -2.8 4.3 0.4Q0.6 3.2 -4 0.8Z", IVORY),
        disc(-0.1 - 0.1j, 2, face.iris, 0),
        disc(-0.1 - 0.1j, 1, INK, 0),
        line("M-4 0.8Q0.6 3.2 4.3 0.4", 0.45, face.skin.crease),
        flat(lid + "C2.4 -2.2 -2.2 -2.2 -4.4 0.9Z", INK),
    )


def _brow(face: Face) -> str:
    if face.lipstick:
        return flat("M2.8 -5.7Q9 -9 13.2 -4.8Q9 -7.3 2.8 -4.6Z", face.brows)
    return flat("M2.8 -6.4Q9.6 -9 13.4 -4.6Q9 -6.2 2.6 -4.4Z", face.brows)


def _nose(face: Face) -> str:
    return group(
        f"scale({face.nose_width:g} 1)",
        flat("M1.4 -2Q1.8 4 3.8 8.6L2.6 10.6 0 11.8 -2.4 10.6Q1.6 10.4 1.6 8Q0.8 3 1.4 -2Z", face.skin.shade),
        line(mirrored("M3.2 7.4Q4.8 9.6 3.2 10.3Q2.2 9.8 1.5 10.5Q0.8 11.1 0 11.1"), 0.6),
    )


def mouth(face: Face) -> str:
    colour = face.lipstick or face.skin.lips
    if face.shows_teeth:
        return (
            flat(symmetric("M0 15Q1.6 14 3 14.5Q5 15 6.8 14.7C5.4 19.4 3 21 0 21"), colour)
            + flat(symmetric("M0 16.2Q3 16.1 5.6 15.4C4.4 17.8 2.4 18.6 0 18.6"), IVORY)
            + line(mirrored("M0 16.1Q4 16 7 14.7"), 0.5, face.skin.crease)
        )
    upper_lip = "M0 15.2Q1.4 14 2.6 14.6" if face.lipstick else "M0 15.6Q1.4 14.9 2.6 15.2"
    return flat(symmetric(upper_lip + "Q4.2 15.6 5.8 15.7Q3.6 19.8 0 19.8"), colour) + line(
        mirrored("M0 17.1Q3.4 17.1 6.2 15.4"), 0.6, "#5a1a1c"
    )


def head(face: Face) -> str:
    skin = face.skin
    outline = symmetric(face.jaw)
    edge = trace(face.jaw, 8)
    shadow = poly(edge + [complex(point.real * 0.8, point.imag) for point in reversed(edge)], close=True)
    parts = [
        pair(_ear(skin)),
        flat(outline, skin.colour),
        flat(shadow, skin.shade),
        flat(mirrored("M5.6 9C6 5 13 5 13 8.6C12.6 13 6 13 5.6 9Z"), skin.blush),
        line(outline, 0.8),
        pair(_eye(face), _brow(face)),
        disc(6.5 - 0.7j, 0.5, IVORY, 0) + disc(-7.9 - 0.7j, 0.5, IVORY, 0),
        _nose(face),
        mouth(face),
        line("M-2 22.4Q0 21.8 2 22.4", 0.45, skin.crease),
    ]
    if face.is_lined:
        lines = "M4.6 3.6Q8 5 11 3.2M12.6 0.6L14.4 1.4M5.2 9.6Q8 12 8.4 15.6M0 -11Q4 -11.4 8 -10.4"
        parts.append(line(mirrored(lines), 0.4, skin.crease))
    return "".join(parts)


def moustache(hair: Hair) -> str:
    return pair(
        shape("M0 12.4C3 10.6 7 12.4 9.4 16.4C6 16.8 2 16 0 14.8Z", hair.colour, 0.5),
        line("M1.2 13.2Q4 13 6.6 15.4", 0.4, hair.strand),
    )


def curled_moustache(hair: Hair) -> str:
    return pair(
        shape("M0 12.2C5 9.6 7.6 16 13.4 12.2C13 19 4.6 18.4 0 15Z", hair.colour, 0.6),
        line("M1.2 13.2C5 12.6 7 16.6 11 15", 0.4, hair.strand),
    )


def beard(hair: Hair, face: Face, length: float) -> str:
    """A full beard that ends at y = `length`, with its moustache."""
    cheek = "M15 1C14 9 11 13 8 14.6C7.4 20 4 21.6 0 21.6"
    jaw = f"M16.8 0C17.8 8 17.6 15 15.6 21C13 {length - 4:g} 6 {length:g} 0 {length:g}"
    return pair(tress(hair, cheek, jaw, 4)) + mouth(face) + moustache(hair)


def round_glasses(colour: str) -> str:
    rim = "M2 0C2 -7 13.2 -7 13.2 0C13.2 7.4 2 7.4 2 0Q1 -1.6 0 -1.6M13.2 -1L16.8 -2"
    return line(mirrored(rim), 1.3) + line(mirrored(rim), 0.7, colour)


def winged_glasses(colour: str) -> str:
    rim = "M2 -1C4 -4.4 10 -3.8 15.4 -4.6C15 3 12 5 8 5C4 5 2.2 2.6 2 -1Q1 -1.8 0 -1.8"
    return line(mirrored(rim), 1.2, colour)


def sunglasses() -> str:
    lens = "M1.8 -3.2Q8 -4.8 14.6 -3.2C15 3 12.6 5.8 8.6 5.8C4.4 5.8 2.2 2.6 1.8 -3.2Z"
    return (
        flat(mirrored(lens), LINE)
        + line("M4.6 2.6L9 -2.4M7.2 3.4L11.8 -1.8M-11.6 2.6L-7.2 -2.4M-9 3.4L-4.4 -1.8", 0.8, "#5b7fc0")
        + line(mirrored(lens + "M0 -2.4L2 -2.4M14.6 -2.8L17 -2.6"), 0.8, GOLD)
    )


def hoops() -> str:
    hoop = "M18 9C12.6 10 12.6 20 18.4 20C24 20 24 10 18 9"
    return line(mirrored(hoop), 2.2) + line(mirrored(hoop), 1.2, GOLD)


def drop_earrings(colour: str) -> str:
    return pair(pearls([17.4 + 9.4j], 1.1, GOLD), pearls([17.6 + 13j], 2, colour))
