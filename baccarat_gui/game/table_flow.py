"""What the flow of every mode has in common: it shows a hand, one moment after another.

A flow is the course of play at a table. It has no Qt and no clock, so somebody has to give it time by
calling `advance`. `GameFlow` is the flow of an ordinary game, and `TournamentFlow` is that of a tournament.

To "squeeze" is to turn a card over slowly. A bettor may do it in the dealer's place.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from baccarat_gui.core.outcome import Side
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.card_holders import CardHolder, card_holders, side_opened_first
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Beat, CardPosition, Moment
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat


class FlowWatcher:
    """Receives the events that cannot be read from a flow afterwards. This base class ignores them all."""

    def began_showing(self, first: Moment) -> None:
        """A shuffle or a hand has begun to be shown."""

    def swept(self, felt: Moment) -> None:
        """The cards of this moment have been cleared off the felt."""

    def bet_changed(self) -> None:
        """Somebody has put chips down or taken some back."""

    def chips_moved(self, seat: int, before: Stakes) -> None:
        """A person's chips on the felt have changed from `before`."""

    def round_ended(self) -> None:
        """A hand has been shown to its end, and its bets have been paid."""

    def squeeze_cut_short(self, played: Round) -> None:
        """A hand has been settled before the person turned its cards over."""

    def shoe_began(self) -> None:
        """A new shoe has been shuffled, or the people have joined the one at another table."""


class TableFlow(ABC):
    """Shows hands that are already decided and stored, so any showing can safely be cut short."""

    def __init__(self, first: Moment) -> None:
        """`first` is what lies on the felt until something is shown."""
        self.playback = Playback(first)
        self._preferences: Callable[[], Preferences] = Preferences
        self._watcher = FlowWatcher()
        self._round_on_show: Round | None = None
        self._holders: tuple[CardHolder, ...] = ()  # of that round's cards
        self._turning_order: tuple[CardPosition, ...] = ()  # of its first four cards

    def attach(self, preferences: Callable[[], Preferences], watcher: FlowWatcher) -> None:
        """Say where to read the person's preferences, and whom to tell of events."""
        self._preferences = preferences
        self._watcher = watcher

    @abstractmethod
    def empty_felt_moment(self) -> Moment:
        """Return the moment in which the table waits for bets."""

    @abstractmethod
    def on_round_shown(self) -> None:
        """Apply the result and the money of the hand that has just been shown. Only this class calls it."""

    @property
    def holders(self) -> tuple[CardHolder, ...]:
        """The bettors who squeeze the hand under way, from the deal until the result."""
        if self._round_on_show and not self.playback.known_moment.result:
            return self._holders
        return ()

    @property
    def person_has_cards(self) -> bool:
        """Whether a person is to turn over a hand's cards. It stays true from the deal until the result."""
        return any(holder.is_person for holder in self.holders)

    @property
    def activity(self) -> object:
        """A value that changes whenever the person's choices change in the course of a showing."""
        return self.playback.is_running, self.playback.waits_for_squeeze

    def advance(self, seconds: float, length_of: Callable[[Moment], float]) -> list[Moment]:
        """Let time pass, and return the moments that began. `length_of` gives a moment's seconds."""
        began = self.playback.advance(seconds, length_of)
        self._end_round_if_shown()
        return began

    def hurry(self) -> None:
        """Jump to the next card that the person is to turn over, or else to the end."""
        self.playback.hurry()
        self._end_round_if_shown()

    def finish(self) -> None:
        """Jump to the end of what is being shown, even past cards that the person was to turn over."""
        unseen_round = self._round_on_show if self.person_has_cards else None
        self.playback.finish()
        self._end_round_if_shown()
        if unseen_round:
            self._watcher.squeeze_cut_short(unseen_round)

    def turn_card(self) -> None:
        """Turn over the card that is being squeezed."""
        self.playback.release_squeeze()

    def choose_card(self, index: int) -> None:
        """Have the person squeeze the card at this index in their hand next, if it is face down."""
        if self.playback.waits_for_squeeze:
            side, _ = self.playback.current_moment.moving_cards[0]
            self._turn_next([(side, index)])

    def follow_preferences(self) -> None:
        """Open the other hand first or last, as the person prefers, unless its turning has begun."""
        if self.holders and self.playback.current_moment.beat is not Beat.PEEL:
            first_side = self._side_opened_first()
            self._turn_next([(side, index) for side, index in self._turning_order if side is first_side])

    def _side_opened_first(self) -> Side:
        return side_opened_first(self._holders, other_hand_first=self._preferences().other_hand_first)

    def _turn_next(self, cards: Sequence[CardPosition]) -> None:
        """Bring these of the first four cards ahead of any others that are still face down."""
        assert self._round_on_show is not None
        moment = self.playback.committed_moment
        turned_count = sum(card is not None for card in moment.player[:2] + moment.banker[:2])
        turned = self._turning_order[:turned_count]
        face_down = self._turning_order[turned_count:]
        order = (*turned, *sorted(face_down, key=lambda card: card not in cards))
        if order != self._turning_order:
            self._turning_order = order
            self.playback.revise(reveal.round_moments(self._round_on_show, self._holders, order))

    def present(self, moments: Sequence[Moment]) -> None:
        """Clear the felt, and begin to show these moments."""
        if moments:
            self._sweep()
            self.playback.play(moments)
            self._watcher.began_showing(moments[0])

    def rest_on(self, moment: Moment) -> None:
        """Show this one moment, with nothing to follow it."""
        self.playback = Playback(moment)

    def _show_round(
        self, played: Round, seats: Sequence[Seat], squeezer: int | None, lead_in: Sequence[Moment] = ()
    ) -> None:
        """Begin to show a round, after the `lead_in`. `seats` is everybody at the table, from left to right.

        `squeezer` is the seat that the person is using, or None if nobody may squeeze this round.
        """
        self._round_on_show = played
        self._holders = () if squeezer is None else card_holders(played, seats, squeezer, self._preferences())
        self._turning_order = reveal.turning_order(self._side_opened_first())
        self.present([*lead_in, *reveal.round_moments(played, self._holders, self._turning_order)])

    def _end_round_if_shown(self) -> None:
        """Pay the hand that was being shown, if its last moment is over."""
        if self._round_on_show and not self.playback.is_running:
            self._round_on_show = None
            self.on_round_shown()
            self._watcher.round_ended()

    def _sweep(self) -> None:
        """Clear the cards off the felt, unless something is being shown."""
        if not self.playback.is_running:
            self._watcher.swept(self.playback.known_moment)
            self.rest_on(self.empty_felt_moment())
