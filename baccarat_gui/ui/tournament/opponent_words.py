"""What is said of how the opponents play: by their strength, and by each court figure's character."""

from typing import NamedTuple

from baccarat_gui.game.seats import figure_name
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.styles import EarlyStyle, character_of

# How each strength of opponents plays. Pass the text to `tr` when it is shown.
PLAYING_STYLES = {
    OpponentStrength.CASUAL: translatable(
        "They follow their own style, hardly watch the other bets, and often get the ending wrong."
    ),
    OpponentStrength.SOLID: translatable(
        "They follow their own style, play the ending by good rules of thumb, and sometimes slip."
    ),
    OpponentStrength.EXPERT: translatable(
        "They judge bets as the coach does, and follow their own style only while it costs little."
    ),
}


class _StyleWords(NamedTuple):
    name: str
    sentence: str


_STYLE_WORDS = {
    EarlyStyle.EARLY_LEAD: _StyleWords(
        translatable("Bets big early"),
        translatable("Like all the hearts, {name} goes for an early lead, with large bets until well ahead."),
    ),
    EarlyStyle.SHADOW: _StyleWords(
        translatable("Copies leader"), translatable("Like all the clubs, {name} copies the leader's bet.")
    ),
    EarlyStyle.WAIT: _StyleWords(
        translatable("Waits"), translatable("Like all the spades, {name} bets the minimum and waits.")
    ),
    EarlyStyle.TIE_HUNTER: _StyleWords(
        translatable("Hunts Ties"), translatable("Like all the diamonds, {name} often puts a little on Tie.")
    ),
}
_RANK_NAMES = {"J": translatable("Jacks"), "Q": translatable("Queens"), "K": translatable("Kings")}


def style_name(figure: str) -> str:
    """Return a court figure's style in two or three words."""
    return tr(_STYLE_WORDS[character_of(figure).style].name)


def about_an_opponent(figure: str, format: TournamentFormat, strength: OpponentStrength) -> tuple[str, str]:
    """Return two lines about an opponent: its style, and then its timing and that it cannot cheat."""
    character = character_of(figure)
    style = tr(_STYLE_WORDS[character.style].sentence, name=figure_name(figure))
    if strength is OpponentStrength.EXPERT:
        style += " " + tr("Experts do so only while it costs little.")
    timing = tr_plural(
        "{rank} start to play for the cutoff with {count} hand left.",
        "{rank} start to play for the cutoff with {count} hands left.",
        character.closing_hands_of(format.hands),
        rank=tr(_RANK_NAMES[figure[0]]),
    )
    fairness = tr("No opponent can see the next cards or your secret bets.")
    return style, f"{timing} {fairness}"
