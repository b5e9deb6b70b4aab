"""Which values would win for somebody who is slowly turning over ("squeezing") a card.

It is worked out from the face-up cards alone, so it gives nothing away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import total_of_values
from baccarat_gui.core.drawing import dealt_positions, is_natural
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import join_with_or, runs_of
from baccarat_gui.game.reveal import CardSlots
from baccarat_gui.i18n import tr, translatable

_ACE = 1
TEN_OR_PICTURE = 0  # these cards count as nothing in baccarat
_VALUES_IN_SPOKEN_ORDER = (_ACE, 2, 3, 4, 5, 6, 7, 8, 9, TEN_OR_PICTURE)
_VALUES_THAT_TAKE_AN = (_ACE, 8)  # "an ace" and "an 8"
_LONGEST_LISTED_RUN = 3  # more values in a row are given as a range, such as "2 to 5"


class _Wording(NamedTuple):
    """Two untranslated ways to say the same thing. They have a place for the cards if any would help."""

    to_holder: str
    about_hand: str


_NATURAL = _Wording(
    translatable("You make a natural with {cards}"), translatable("{hand} makes a natural with {cards}")
)
_WINS_OUTRIGHT = _Wording(
    translatable("You win outright with {cards}"), translatable("{hand} wins outright with {cards}")
)
_WINS = _Wording(translatable("You need {cards}"), translatable("{hand} wins with {cards}"))
_LEADS = _Wording(
    translatable("You lead with {cards}, but another card follows"),
    translatable("{hand} leads with {cards}, but another card follows"),
)
_TIES = _Wording(translatable("You can tie with {cards}"), translatable("{hand} ties with {cards}"))
_UNDECIDED = _Wording(
    translatable("Another card will decide it"), translatable("Another card will decide it")
)
_LOSES = _Wording(
    translatable("No card can win this hand for you"), translatable("No card can win this hand for {hand}")
)


def _value_name(value: int) -> str:
    if value == _ACE:
        return tr("ace")
    if value == TEN_OR_PICTURE:
        return "10"
    return str(value)


def _cards_in_words(values: Sequence[int]) -> str:
    """Name the cards that have these values, such as "an ace, 2 or 5 to 8"."""
    names = []
    for run in runs_of(values):
        if len(run) > _LONGEST_LISTED_RUN:
            names.append(tr("{low} to {high}", low=_value_name(run[0]), high=run[-1]))
        else:
            names.extend(_value_name(value) for value in run)
    if TEN_OR_PICTURE in values:
        names.append(tr("picture card"))
    if values[0] in _VALUES_THAT_TAKE_AN:
        return tr("an {cards}", cards=join_with_or(names))
    return tr("a {cards}", cards=join_with_or(names))


def _no_card_follows(player: Sequence[int], banker: Sequence[int]) -> bool:
    """Return whether the drawing rules end the round when the two hands have cards of these values."""
    in_dealing_order = [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]
    # Two spare cards of any value let the rules draw more, if they want to.
    player_positions, banker_positions = dealt_positions([*in_dealing_order, 0, 0])
    return len(player_positions) + len(banker_positions) == len(in_dealing_order)


class NeededCards(NamedTuple):
    """The best that a face-down card can do for its hand."""

    wording: _Wording
    values: Sequence[int] = ()  # those that would do it
    only_lead: bool = False  # whether they only put the hand ahead, with another card to follow

    @property
    def text(self) -> str:
        """The sentence for the person who has the card, such as "You need a 7 or 8"."""
        return tr(self.wording.to_holder, cards=self._cards)

    def text_about(self, side: Side) -> str:
        """Return a sentence that does not say what the person wants, such as "Player wins with a 7 or 8"."""
        return tr(self.wording.about_hand, hand=side.label, cards=self._cards)

    @property
    def _cards(self) -> str:
        return _cards_in_words(self.values) if self.values else ""


def needed_cards(side: Side, cards: CardSlots, other_cards: CardSlots) -> NeededCards | None:
    """Work out what the face-down card in `side`'s hand has to be. It is None unless that hand has just one.

    It takes that hand's cards and then the other hand's, with None for a card that is face down.
    """
    if cards.count(None) != 1:
        return None
    if None in other_cards:
        return _needed_for_a_natural(cards)
    return _needed_against(side, cards, other_cards)


def _values_with(hidden_value: int, cards: CardSlots) -> list[int]:
    """Return the values of a hand's cards, supposing that the face-down one has this value."""
    return [card.value if card else hidden_value for card in cards]


def _needed_for_a_natural(cards: CardSlots) -> NeededCards:
    """While the other hand is face down, no card is sure to win, and the best hope is an 8 or 9."""
    values = [
        value for value in _VALUES_IN_SPOKEN_ORDER if is_natural(total_of_values(*_values_with(value, cards)))
    ]
    return NeededCards(_NATURAL, values)


def _needed_against(side: Side, cards: CardSlots, other_cards: CardSlots) -> NeededCards:
    """Compare each value that the card could have with the other hand, which is face up."""
    other_values = [card.value for card in other_cards if card]
    winning_values = []
    tying_values = []
    leading_values = []  # these put the hand ahead, but do not end the round
    card_may_follow = False
    for value in _VALUES_IN_SPOKEN_ORDER:
        values = _values_with(value, cards)
        lead = total_of_values(*values) - total_of_values(*other_values)
        if side is Side.PLAYER:
            ends_round = _no_card_follows(player=values, banker=other_values)
        else:
            ends_round = _no_card_follows(player=other_values, banker=values)

        if not ends_round:
            card_may_follow = True
            if lead > 0:
                leading_values.append(value)
        elif lead > 0:
            winning_values.append(value)
        elif lead == 0:
            tying_values.append(value)

    if winning_values and card_may_follow:
        return NeededCards(_WINS_OUTRIGHT, winning_values)
    if winning_values:
        return NeededCards(_WINS, winning_values)
    if leading_values:
        return NeededCards(_LEADS, leading_values, only_lead=True)
    if tying_values:
        return NeededCards(_TIES, tying_values)
    if card_may_follow:
        return NeededCards(_UNDECIDED)
    return NeededCards(_LOSES)
