"""Which shoe the next bet will be dealt from. That is the one whose fingerprint must be on view."""

from baccarat_gui.core.fingerprint import fingerprint_of, proof_text
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.game_view import GameView
from baccarat_gui.game.preferences import Preferences


def coming_shoe(view: GameView, preferences: Preferences) -> Shoe | None:
    """Return the shoe in play or, once that is finished, the next one.

    Return None while the person has still to cut it, because the cut changes the order of its cards.
    """
    if view.cut_share is not None:
        return None
    if not view.shoe_is_finished:
        return view.shoe
    return None if preferences.place_cut else view.next_shoe


def fingerprint_of_shoe(shoe: Shoe) -> str | None:
    """Return None for a shoe that an older release shuffled."""
    if not shoe.salt:
        return None
    return fingerprint_of(proof_text(shoe.salt, shoe.cards))
