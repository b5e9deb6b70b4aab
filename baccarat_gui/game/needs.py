"""What the one card that is still face down would have to be. It is worked out from face-up cards alone."""

from collections.abc import Sequence

from baccarat_gui.core.cards import Card, total_of_values
from baccarat_gui.core.drawing import dealt_positions
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import either, runs_of
from baccarat_gui.i18n import tr

# In the order in which they are said.
_VALUES = (*range(1, 10), 0)


def _cards_words(values: Sequence[int]) -> str:
    names = {1: tr("ace"), 0: "10"}
    said = [
        each
        for run in runs_of(values)
        for each in (
            [tr("{low} to {high}", low=names.get(run[0], run[0]), high=run[-1])]
            if len(run) > 3
            else [names.get(value, str(value)) for value in run]
        )
    ] + [tr("picture card")] * (0 in values)
    listed = either(said)
    return tr("an {cards}", cards=listed) if values[0] in (1, 8) else tr("a {cards}", cards=listed)


def _ends_the_round(player: Sequence[int], banker: Sequence[int]) -> bool:
    dealt = [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]
    return sum(map(len, dealt_positions([*dealt, 0, 0]))) == len(dealt)


def need(side: Side, own: Sequence[Card | None], other: Sequence[Card | None]) -> str:
    """Nothing while more than one card is face down."""
    if (*own, *other).count(None) != 1:
        return ""
    theirs = [card.value for card in other if card]
    wins, ties, leads, open_ended = list[int](), list[int](), list[int](), False
    for value in _VALUES:
        mine = [card.value if card else value for card in own]
        lead = total_of_values(*mine) - total_of_values(*theirs)
        if not (_ends_the_round(mine, theirs) if side is Side.PLAYER else _ends_the_round(theirs, mine)):
            open_ended = True
            leads += [value] * (lead > 0)
        elif lead >= 0:
            (wins if lead else ties).append(value)
    if wins:
        wanted = tr("You win outright with {cards}") if open_ended else tr("You need {cards}")
        return wanted.format(cards=_cards_words(wins))
    if leads:
        return tr("You lead with {cards}, but another card follows", cards=_cards_words(leads))
    if ties:
        return tr("You can tie with {cards}", cards=_cards_words(ties))
    return tr("Another card will decide it") if open_ended else tr("No card can win this hand for you")
