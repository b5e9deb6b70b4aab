"""What the flow of every mode has in common: it shows a hand, one moment after another.

A flow is the course of play at a table. It has no Qt and no clock, so somebody has to give it time by
calling `advance`. `GameFlow` is the flow of an ordinary game, and `TournamentFlow` is that of a tournament.

To "squeeze" is to turn a card over slowly. A person who likes to may do it in the dealer's place.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.rounds import Round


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
        self._squeezed: Side | None = None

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
    def squeezed_side(self) -> Side | None:
        """The hand whose cards the person is to turn over, from the deal until the result."""
        if self._round_on_show and not self.playback.known_moment.result:
            return self._squeezed
        return None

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
        unseen_round = self._round_on_show if self.squeezed_side else None
        self.playback.finish()
        self._end_round_if_shown()
        if unseen_round:
            self._watcher.squeeze_cut_short(unseen_round)

    def turn_card(self) -> None:
        """Turn over the card that is being squeezed."""
        self.playback.release_squeeze()

    def present(self, moments: Sequence[Moment]) -> None:
        """Clear the felt, and begin to show these moments."""
        if moments:
            self._sweep()
            self.playback.play(moments)
            self._watcher.began_showing(moments[0])

    def rest_on(self, moment: Moment) -> None:
        """Show this one moment, with nothing to follow it."""
        self.playback = Playback(moment)

    def _show_round(self, played: Round, squeezer: int | None, lead_in: Sequence[Moment] = ()) -> None:
        """Begin to show a round, after the `lead_in`. `squeezer` is the seat that may squeeze the cards."""
        self._round_on_show = played
        self._squeezed = self._hand_to_squeeze(played, squeezer)
        self.present([*lead_in, *reveal.round_moments(played, self._squeezed)])

    def _hand_to_squeeze(self, played: Round, seat: int | None) -> Side | None:
        """Return the hand on which the seat has bet more, if the person likes to squeeze."""
        if seat is None or not self._preferences().squeeze:
            return None
        stakes = played.stakes(seat)
        sides_bet_on = [side for side in HANDS if side in stakes]
        return max(sides_bet_on, key=lambda side: stakes[side], default=None)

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
