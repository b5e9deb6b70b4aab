"""Below the rail: the money and the buttons."""

import math
from collections.abc import Iterator

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.flow import Action
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.reward import Reward
from baccarat_gui.game.seats import Seat, usual_buy_in
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.labels import figure
from baccarat_gui.ui.commands import key_name, title, with_key
from baccarat_gui.ui.scene.hotspot import dark_sprite, gold_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import BUTTONS, Proceed, StopAfterThisRound
from baccarat_gui.ui.table.motion import COUNT_SECONDS, ease_out
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.theme import IVORY, money_colour

_MAIN_TEXTS = {
    Action.DEAL: translatable("Deal"),
    Action.REBET_AND_DEAL: translatable("Rebet & Deal"),
    Action.SKIP: translatable("Skip"),
    Action.TURN_CARD: translatable("Turn the card"),
    Action.CUT: translatable("Cut here"),
    Action.STOP: translatable("Stop"),
}


def owed_text(owed: int, rules: Rules) -> str:
    return tr("Commission owed: {amount}", amount=rules.money(owed))


def balance_text(seat: Seat, rules: Rules, *, always_cents: bool = False) -> str:
    """A seat's chips as the felt shows them, and any commission that it still owes."""
    chips = rules.money(seat.chips, always_cents=always_cents)
    if not seat.owed:
        return chips
    return tr("{chips} (owes {amount} commission)", chips=chips, amount=rules.money(seat.owed))


class Console(Part):
    main_text = ""  # where a mode gives the main button another meaning

    def build(self) -> None:
        self._small = {}
        for name, action in BUTTONS.items():
            self._small[name] = self.button(name, self.sending(action))
            self._small[name].describe(title(name), tip=with_key(name))
        self.main = self.button("deal", self.sending(Proceed()))
        self._rebuy = self.button("rebuy", self.sending(Action.REBUY))
        self._stop = self.button("stop", self.sending(StopAfterThisRound()))
        self._won: Reward | None = None
        self._counting = self.presenter.stopwatch()
        self.presenter.round_ended.connect(self._count_the_win)

    def refresh(self) -> None:
        offered, self._money = self.flow.actions(self.presenter.seat), self._figure_sprites(self._figures())
        if self.game.chips_are_down or self.game.pending:
            self._won = None
        for name, action in BUTTONS.items():
            self._small[name].set_available(action in offered)
        self.main.describe(self.main_text or tr(_MAIN_TEXTS[self.flow.main_action]), self._money_text())
        rules, been_here = self.game.rules, self.presenter.seat in self.game.last_stakes
        amount = rules.money(usual_buy_in(rules, self.presenter.preferences.starting_bankroll))
        self._rebuy.describe(
            tr("Rebuy {amount}", amount=amount) if been_here else tr("Buy in for {amount}", amount=amount)
        )
        self._stop.describe(tr("Stop ({count} left)", count=self.flow.rounds_to_repeat))
        self.show_control(self._rebuy, Action.REBUY in offered)
        self.show_control(self._stop, Action.STOP in offered)

    def _figures(self, gained: int = 0, playing: bool = True) -> list[tuple[str, str, str]]:
        """As they would be with so much more won, and with or without the chips that are down."""
        game, seat, rules = self.game, self.game.seats[self.presenter.seat], self.game.table_rules
        down, net = sum(game.stakes(seat.id).values()) * playing, game.since_sitting[seat.id] + gained
        # Where the smallest chip is a hundred, an empty ".00" only takes room.
        cents = rules.rack[0] < 100 * DOLLAR
        owner = tr("Balance").upper() if len(game.seats) == 1 else seat.title
        return [
            (owner, rules.money(seat.chips - down + gained, always_cents=cents), IVORY),
            (tr("Bet").upper(), rules.money(down), IVORY),
            (
                tr("Since sitting down").upper(),
                rules.money(net, signed=True, always_cents=cents),
                money_colour(net),
            ),
        ]

    def _figure_sprites(self, figures: list[tuple[str, str, str]]) -> list[Sprite]:
        return [
            Sprite(figure(*words, room), x, self.layout.console_y)
            for words, (x, room) in zip(figures, self.layout.figure_places(), strict=True)
        ]

    def _count_the_win(self) -> None:
        if (reward := self.presenter.reward_in(self.presenter.playback.known)) and reward.step:
            self._won = reward
            self._counting.start(COUNT_SECONDS[reward.step])

    def coming(self, moment: Moment) -> Iterator[Art]:
        if reward := self.presenter.reward_in(moment):
            yield from (
                sprite.art for sprite in self._figure_sprites(self._figures(reward.net, playing=False))
            )

    def sprites(self) -> Iterator[Sprite]:
        won, age = self._won, self._counting.seconds
        if won is None or age == math.inf:
            yield from self._money
            return
        short = int(won.net * (1 - ease_out(age / COUNT_SECONDS[won.step]))) // DOLLAR * DOLLAR
        for sprite, final in zip(self._figure_sprites(self._figures(-short)), self._money, strict=True):
            yield sprite._replace(live=sprite != final)

    def _money_text(self) -> str:
        figures = [f"{name} {value}" for name, value, _ in self._figures()]
        owed = self.game.seats[self.presenter.seat].owed
        return ". ".join([*figures, *[owed_text(owed, self.game.table_rules)] * bool(owed)])

    def still_sprites(self) -> Iterator[Sprite]:
        for name, control in self._small.items():
            yield dark_sprite(control, name, control.accessibleName())
        # Only one button is gold: when there is nothing to deal to, it is the rebuy.
        stuck = not (self._rebuy.isHidden() or self.game.chips_are_down) and len(self.game.seats.playing) == 1
        yield (
            dark_sprite(self.main, "", self.main.accessibleName())
            if stuck
            else gold_sprite(self.main, key_name("deal"))
        )
        if not self._rebuy.isHidden():
            yield gold_sprite(self._rebuy)
        if not self._stop.isHidden():
            yield dark_sprite(self._stop, "", self._stop.accessibleName())
