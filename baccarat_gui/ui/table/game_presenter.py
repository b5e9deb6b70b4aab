"""The presenter of an ordinary game: the real table, a lesson or a replay."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.game import Game
from baccarat_gui.game.game_flow import GameFlow
from baccarat_gui.game.game_view import GameView
from baccarat_gui.i18n import tr
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.table.felt import motion
from baccarat_gui.ui.table.presenter import PreferenceOverride, Presenter, Toast

# The next of a run of hands may begin this long before the dealer has finished speaking.
_VOICE_OVERLAP_SECONDS = 1


def _first_chip(rules: Rules) -> int:
    """Return the chip that is selected at first, in cents. It is always a valid bet on Player or Banker.

    It is the one nearest to the rack's third chip or, if that is less, to five minimum bets.
    """
    minimum, maximum = rules.hand_limits
    valid_chips = [chip for chip in rules.rack if minimum <= chip <= maximum]
    if not valid_chips:
        return minimum
    third_or_last_chip = rules.rack[:3][-1]
    ideal = min(third_or_last_chip, 5 * minimum)
    return min(valid_chips, key=lambda chip: abs(chip - ideal))


class GamePresenter(Presenter[GameFlow]):
    """Adds the selected chip, the pause between repeated hands, and changes made between hands."""

    view: GameView

    def __init__(
        self, game: Game, model: PreferenceModel, override: PreferenceOverride | None = None
    ) -> None:
        flow = GameFlow(game)
        super().__init__(flow, GameView(flow), model, override)
        self.game = game
        self._chosen_chips: dict[object, int] = {}
        self._repeat_timer = QTimer(self, singleShot=True)
        self._repeat_timer.timeout.connect(self._repeat_next)

    @property
    def chip(self) -> int:
        """The amount that a click on a betting area adds, in cents. Each kind of table has its own."""
        return self._chosen_chips.get(self._kind_of_table()) or _first_chip(self.game.rules)

    @chip.setter
    def chip(self, cents: int) -> None:
        self._chosen_chips[self._kind_of_table()] = cents

    def _kind_of_table(self) -> object:
        """Return a key that is the same for all tables with the same chips and limits."""
        rules = self.game.rules
        return rules.rack, rules.hand_limits

    def between_rounds(self, change: Callable[[Game], object]) -> None:
        """Change seats or money. Whatever `change` raises is let through, for the caller to explain."""
        self.drop_motions()
        try:
            with self.flow.between_rounds() as game:
                change(game)
        finally:
            self.refresh()

    def come_to_rest(self) -> None:
        """End whatever is going on, including a run of hands or a cut, so that the table waits for bets."""
        self.flow.come_to_rest()
        self.finish()

    def step_away(self) -> None:
        """Come to rest, unless a hand is being squeezed. That waits for the person to come back."""
        if self.flow.person_has_cards:
            self.hurry()
        else:
            self.come_to_rest()

    def halt(self) -> None:
        self.flow.stop_repeating()
        super().halt()

    def follow_flow(self) -> None:
        """Say if commission has just been collected, and start the pause before a repeated hand."""
        collected = self.game.collected_commission_text
        if collected:
            self.game.collected_commission_text = ""
            self._show_toast(Toast(tr("Commission collected: {amount}", amount=collected), bet=None))
        if self.flow.repeat_is_due and not self._repeat_timer.isActive():
            usual_pause = motion.REPEAT_PAUSE_SECONDS * self.pace
            pause_for_voice = self._seconds_to_say(self.playback.known_moment) - _VOICE_OVERLAP_SECONDS
            self._repeat_timer.start(int(max(usual_pause, pause_for_voice) * 1000))

    def _repeat_next(self) -> None:
        if self.flow.repeat_is_due:
            self.attempt(GameFlow.repeat_next)
