"""Write the twelve court panels beside this file: python assets/courts/draw.py"""

from dataclasses import dataclass
from pathlib import Path

import hats
import heads
import props
import robes
from heads import AUBURN, BLOND, RAVEN, SILVER, Hair
from ornament import CHEVRON, LAUREL, LILY, LOZENGE, PIPS, QUATREFOIL, SPRIG, STAR, motif_defs
from pen import IVORY, LINE, NAVY, RED, flat, group, place
from robes import Robe

# The game swaps these two strings for its four-colour deck, so only the pips may use them.
BLACK_PIP = "#16181e"
RED_PIP = "#c1232e"


@dataclass(frozen=True)
class Court:
    hair: Hair
    cut: str
    robe: Robe
    prop: str
    side_on: bool = False
    looks_right: bool = False


# Lozenges and quatrefoils pass for pips, so as main motifs they go only to diamonds and clubs.
COURTS = {
    "KS": Court(SILVER, "fork", Robe(NAVY, RED, LILY, False, STAR), props.sword(), looks_right=True),
    "QS": Court(RAVEN, "loose", Robe(NAVY, RED, STAR, True, LAUREL), props.flower("S")),
    "JS": Court(
        BLOND,
        "moustache",
        Robe(NAVY, RED, STAR, True, CHEVRON),
        props.partisan(),
        side_on=True,
        looks_right=True,
    ),
    "KH": Court(BLOND, "round", Robe(RED, NAVY, LILY, True, LAUREL), props.sceptre()),
    "QH": Court(BLOND, "loose", Robe(RED, NAVY, SPRIG, False, STAR), props.flower("H"), looks_right=True),
    "JH": Court(AUBURN, "straight", Robe(RED, NAVY, SPRIG, False, LAUREL), props.laurel(), side_on=True),
    "KD": Court(SILVER, "point", Robe(RED, NAVY, STAR, False, CHEVRON), props.axe(), side_on=True),
    "QD": Court(
        AUBURN,
        "loose",
        Robe(RED, NAVY, STAR, True, LOZENGE),
        props.flower("D"),
        side_on=True,
        looks_right=True,
    ),
    "JD": Court(BLOND, "curled", Robe(RED, NAVY, STAR, True, LOZENGE), props.halberd()),
    "KC": Court(AUBURN, "point", Robe(NAVY, RED, QUATREFOIL, True, QUATREFOIL), props.orb()),
    "QC": Court(BLOND, "plait", Robe(NAVY, RED, QUATREFOIL, False, CHEVRON), props.flower("C")),
    "JC": Court(
        RAVEN, "straight", Robe(NAVY, RED, LILY, False, QUATREFOIL), props.pennon(), looks_right=True
    ),
}


def figure(name: str, court: Court) -> str:
    """The upper half, from back to front."""
    rank, suit = name[0], name[1]
    robe = court.robe
    pose = "translate(80 55) scale(-1.12 1.12)" if court.looks_right else "translate(81 55) scale(1.12)"
    behind = heads.neck()
    if rank == "K":
        body = robes.king(robe)
        head = heads.king(court.hair, court.side_on, court.cut) + hats.crown(
            suit, robe.lining if suit != "H" else RED
        )
    elif rank == "Q":
        behind = heads.veil(robe.lining, court.side_on) + behind
        body = robes.queen(robe)
        head = (
            heads.necklace()
            + heads.queen(court.hair, court.side_on, court.cut)
            + hats.coronet(suit, robe.mantle)
        )
    else:
        body = robes.jack(robe)
        cloth, brim = (NAVY, RED) if suit == "D" else (RED, NAVY)
        head = heads.jack(court.hair, court.side_on, court.cut) + hats.cap(suit, cloth, brim)
    return "\n".join(
        [
            group(pose, behind),
            body,
            group(pose, head),
            group("translate(138 0)", court.prop, props.arm(RED if robe.mantle == NAVY else NAVY)),
            flat(place(PIPS[suit], 22 + 25j, 1.55), BLACK_PIP if suit in "SC" else RED_PIP),
        ]
    )


def panel(name: str, court: Court) -> str:
    half, sash = figure(name, court), robes.sash(court.robe)
    frame = 'x="1" y="1" width="158" height="288" rx="3"'
    return f"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 version="1.2" baseProfile="tiny" viewBox="0 0 160 290">
<defs>
{motif_defs(half + sash)}
<g id="half" fill="none" stroke-linejoin="bevel">
{half}
</g></defs>
<rect {frame} fill="{IVORY}"/>
<use xlink:href="#half"/>
<use xlink:href="#half" transform="rotate(180 80 145)"/>
<g stroke-linejoin="bevel">{sash}</g>
<rect {frame} fill="none" stroke="{LINE}" stroke-width="1.4"/>
</svg>
"""


def main() -> None:
    for name, court in COURTS.items():
        Path(__file__).with_name(f"{name}.svg").write_text(panel(name, court), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
