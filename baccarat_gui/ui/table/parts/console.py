"""Below the rail: the money and the buttons."""

import math
from collections.abc import Callable, Iterator

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.flow import Action
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.reward import Reward
from baccarat_gui.game.seats import Seat, usual_buy_in
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.labels import Touch, figure, quiet_button
from baccarat_gui.ui.commands import key_name, title, with_key
from baccarat_gui.ui.scene.hotspot import dark_sprite, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import COUNT_SECONDS, ease_out
from baccarat_gui.ui.table.intents import BUTTONS, Proceed, StopAfterThisRound
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext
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


class Console(GamePart):
    """The balance, the main button, and the buttons that change a bet.

    Each button has a fixed place, so that none moves when another appears.
    """

    def __init__(self, context: GameTableContext, mode_text: Callable[[], str]) -> None:
        """`mode_text` gives the main button's text while a mode gives it another meaning, and else ""."""
        super().__init__(context)
        self._mode_text = mode_text
        for name, action in BUTTONS.items():
            self.button(name, self.sending(action)).describe(title(name), tip=with_key(name))
        self.button("deal", self.sending(Proceed()))
        self.button("rebuy", self.sending(Action.REBUY))
        self.button("stop", self.sending(StopAfterThisRound()))
        self._won: Reward | None = None
        self._counting = self.presenter.stopwatch()
        self.presenter.round_ended.connect(self._count_the_win)

    def refresh(self) -> None:
        offered = self.view.actions(self.presenter.seat)
        self._money = self._figure_sprites(self._figures())
        if self.view.chips_are_down or self.view.is_dealing:
            self._won = None
        for name, action in BUTTONS.items():
            self.controls[name].set_available(action in offered)
            self.controls.set_visible(name, self.view.has_begun or action in offered)
        main_text = self._mode_text() or tr(_MAIN_TEXTS[self.view.main_action])
        self.controls["deal"].describe(main_text, self._money_text())
        self.controls["rebuy"].describe(self._rebuy_text())
        self.controls["stop"].describe(
            tr_plural("Stop ({count} hand left)", "Stop ({count} hands left)", self.view.rounds_to_repeat)
        )
        self.controls.set_visible("rebuy", Action.REBUY in offered)
        self.controls.set_visible("stop", Action.STOP in offered)

    def _rebuy_text(self) -> str:
        rules = self.view.rules
        amount = rules.money(usual_buy_in(rules, self.presenter.preferences.starting_bankroll))
        if self.view.has_bet_before(self.presenter.seat):
            return tr("Rebuy {amount}", amount=amount)
        return tr("Buy in for {amount}", amount=amount)

    def _figures(self, gained: int = 0, playing: bool = True) -> list[tuple[str, str, str]]:
        """As they would be with so much more won, and with or without the chips that are down."""
        view, seat, rules = self.view, self.view.people[self.presenter.seat], self.view.table_rules
        down, net = sum(view.stakes(seat.id).values()) * playing, view.net_at_this_table(seat.id) + gained
        # Where the smallest chip is a hundred, an empty ".00" only takes room.
        cents = rules.rack[0] < 100 * DOLLAR
        owner = tr("Balance").upper() if len(view.people) == 1 else seat.title
        balance = (owner, rules.money(seat.chips - down + gained, always_cents=cents), IVORY)
        if not view.has_begun:
            return [balance]
        net_text = rules.money(net, signed=True, always_cents=cents)
        return [
            balance,
            (tr("Bet").upper(), rules.money(down), IVORY),
            (tr("At this table").upper(), net_text, money_colour(net)),
        ]

    def _figure_sprites(self, figures: list[tuple[str, str, str]]) -> list[Sprite]:
        return [
            Sprite(figure(*words, room), x, self.layout.console_y)
            for words, (x, room) in zip(figures, self.layout.figure_places(), strict=False)
        ]

    def _count_the_win(self) -> None:
        if (reward := self.presenter.reward_in(self.view.playback.known)) and reward.step:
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
        owed = self.view.people[self.presenter.seat].owed
        return ". ".join([*figures, *[owed_text(owed, self.view.table_rules)] * bool(owed)])

    def _main_is_the_next_step(self) -> bool:
        """Whether the main button should stand out. With no bet to deal to, it does not."""
        view = self.view
        if self._mode_text() or self.view.main_action in (Action.TURN_CARD, Action.CUT, Action.STOP):
            return True
        if view.chips_are_down or view.is_dealing_to_bets:
            return True
        must_buy_in_first = view.needs_rebuy(self.presenter.seat) and len(view.people_playing) == 1
        return view.has_bets_to_repeat and not must_buy_in_first

    def _main_sprite(self) -> Sprite:
        main = self.controls["deal"]
        if self._main_is_the_next_step():
            return gold_sprite(main, key_name("deal"))
        # It can still be pressed, and then says what is missing.
        rect = main.rect_on_table
        dimmed = main.touch is Touch.IDLE and self.view.main_action is not Action.SKIP
        touch = Touch.DISABLED if dimmed else main.touch
        drawing = quiet_button(rect.width(), rect.height(), main.accessibleName(), key_name("deal"), touch)
        return Sprite(drawing, *rect.center().toTuple())

    def still_sprites(self) -> Iterator[Sprite]:
        for name in BUTTONS:
            control = self.controls[name]
            if not control.isHidden():
                yield dark_sprite(control, name, control.accessibleName())
        yield self._main_sprite()
        if not self.controls["rebuy"].isHidden():
            yield gold_sprite(self.controls["rebuy"])
        if not self.controls["stop"].isHidden():
            yield plain_sprite(self.controls["stop"])
