"""Write the portraits that people can choose to assets/portraits: python assets/courts/draw_guests.py

They are drawn with the court cards' pen. So that nobody takes one for a computer player, these guests
face the front, wear modern clothes, and have a coloured background.
"""

from pathlib import Path
from typing import NamedTuple

import guest_clothes as clothes
import guest_faces as faces
import guest_hair as hair
from guest_faces import BROWN, DARK, FAIR, GOLDEN, LONG, OVAL, ROUND, SQUARE, TAN, Face
from heads import BLOND, SILVER, Hair
from pen import GOLD, IVORY, NAVY, RED, WINE, disc, flat

BLACK = Hair("#1b1d2a", "#5d6a94")
CHARCOAL = Hair("#1f1b1e", "#5c5257")
ESPRESSO = Hair("#2c1a14", "#7d5640")
COPPER = Hair("#c4561f", "#6a2410")
JADE = "#1f8f6c"


class Backdrop(NamedTuple):
    colour: str
    light: str


TEAL = Backdrop("#1b8a8f", "#2b9da0")
CRIMSON = Backdrop("#a82438", "#bc3748")
AMBER = Backdrop("#dd8f22", "#e9a53c")
SAPPHIRE = Backdrop("#2c62b5", "#3f76c6")
EMERALD = Backdrop("#22804f", "#32935f")
PLUM = Backdrop("#77419c", "#8955ad")


class Guest(NamedTuple):
    backdrop: Backdrop
    face: Face
    hairstyle: hair.Hairstyle
    clothes: str
    extras: str = ""  # a beard, glasses or earrings, which lie between the face and the hair


_TURBAN_FACE = Face(TAN, LONG, nose_width=1.05)
_BEARD_FACE = Face(DARK, SQUARE, nose_width=1.3, shows_teeth=True)

# The keys are the ids in baccarat_gui/game/portraits.py.
GUESTS = {
    "bob": Guest(
        TEAL,
        Face(FAIR, OVAL, iris=JADE, lipstick=RED, nose_width=0.85),
        hair.bob(BLACK),
        clothes.gown(WINE) + clothes.necklace(),
    ),
    "bow-tie": Guest(
        CRIMSON,
        Face(FAIR, SQUARE, iris="#3567b0", brows=BLOND.strand, eye_height=0.92),
        hair.side_parting(BLOND),
        clothes.jacket("#1b1d2a", "#3a4060") + clothes.bow_tie("#1b1d2a"),
    ),
    "curls": Guest(
        AMBER,
        Face(DARK, OVAL, lipstick="#a51c34", eye_height=1.05, nose_width=1.15, shows_teeth=True),
        hair.afro(ESPRESSO),
        clothes.gown(JADE) + clothes.necklace(GOLD),
        faces.hoops(),
    ),
    "turban": Guest(
        SAPPHIRE,
        _TURBAN_FACE,
        hair.turban(Hair("#e8922a", "#93490f")),
        clothes.jacket("#ece4d0", IVORY) + clothes.tie(WINE),
        faces.beard(CHARCOAL, _TURBAN_FACE, length=33),
    ),
    "bun": Guest(
        EMERALD,
        Face(GOLDEN, OVAL, lipstick=RED, eye_height=0.9, nose_width=0.9),
        hair.bun(BLACK),
        clothes.high_collar(RED),
        faces.drop_earrings("#7fd8b0"),
    ),
    "hat": Guest(
        PLUM,
        Face(BROWN, LONG, nose_width=1.15),
        hair.trilby(ESPRESSO, "#f1e6c8", "#cdbb8e"),
        clothes.jacket(NAVY, "#2f5299") + clothes.tie(GOLD),
        faces.moustache(ESPRESSO),
    ),
    "sunglasses": Guest(
        AMBER,
        Face(GOLDEN, SQUARE),
        hair.quiff(BLACK),
        clothes.jacket(WINE, "#1b1d2a"),
        faces.sunglasses(),
    ),
    "waves": Guest(
        SAPPHIRE,
        Face(
            FAIR, OVAL, iris=JADE, lipstick="#d1454a", brows=COPPER.strand, nose_width=0.85, shows_teeth=True
        ),
        hair.long_waves(COPPER),
        clothes.gown(JADE),
    ),
    "beard": Guest(
        TEAL,
        _BEARD_FACE,
        hair.shaved("#b57d58"),
        clothes.roll_neck("#c08a3e", WINE, "#4f0b12"),
        faces.beard(CHARCOAL, _BEARD_FACE, length=31),
    ),
    "headscarf": Guest(
        CRIMSON,
        Face(TAN, OVAL, lipstick="#b23a48", eye_height=1.08, nose_width=0.9),
        hair.headscarf(Hair("#2aa0a4", "#11585f")),
        clothes.gown(NAVY),
    ),
    "cap": Guest(
        EMERALD,
        Face(TAN, ROUND, brows="#f4f2ec", eye_height=0.88, nose_width=1.1, is_lined=True),
        hair.flat_cap(SILVER, "#a9825a", "#6e4e30"),
        clothes.jacket("#6e4e30", "#a9825a") + clothes.bow_tie(RED),
        faces.curled_moustache(SILVER) + faces.round_glasses(GOLD),
    ),
    "pearls": Guest(
        PLUM,
        Face(
            GOLDEN,
            ROUND,
            lipstick="#c23a55",
            brows="#6f7488",
            eye_height=0.9,
            shows_teeth=True,
            is_lined=True,
        ),
        hair.set_waves(SILVER),
        clothes.gown(NAVY) + clothes.necklace(),
        faces.winged_glasses(WINE) + faces.drop_earrings(IVORY),
    ),
}


def spotlight(backdrop: Backdrop) -> str:
    return flat("M-44 -41L44 -41 44 47 -44 47Z", backdrop.colour) + disc(3j, 33, backdrop.light, 0)


def picture(guest: Guest) -> str:
    """A square picture, of which the game shows the largest circle that fits."""
    back_to_front = [
        spotlight(guest.backdrop),
        guest.hairstyle.behind,
        faces.neck(guest.face.skin),
        guest.clothes,
        faces.head(guest.face),
        guest.extras,
        guest.hairstyle.in_front,
    ]
    layers = "\n".join(filter(None, back_to_front))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny"
 viewBox="-44 -41 88 88">
<g fill="none" stroke-linejoin="bevel">
{layers}
</g>
</svg>
"""


def main() -> None:
    folder = Path(__file__).parent.with_name("portraits")
    for name, guest in GUESTS.items():
        (folder / f"{name}.svg").write_text(picture(guest), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
