"""What the dealer says, on the felt and to a screen reader."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt

from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import card_name
from baccarat_gui.game.flow import Action
from baccarat_gui.game.game_view import GameView
from baccarat_gui.game.needs import need
from baccarat_gui.game.reveal import Beat, Moment, payout_remark
from baccarat_gui.game.reward import Step, named_hits
from baccarat_gui.game.seats import Seat
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.labels import caption, dealer_line, fits_dealer_line, tag, toast, toast_rect
from baccarat_gui.ui.commands import key_name
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY
from baccarat_gui.ui.widgets.kit import announce


def _call(moment: Moment) -> str:
    return "  ·  ".join(filter(None, (moment.call, moment.remark, moment.notice)))


def _line_that_fits(payouts: list[str], reason: str, short_reason: str) -> str:
    """As much as can be read on the dealer's line. The reason is shortened first, and then left out."""
    if not payouts:
        return reason
    choices = [[*payouts, reason], [*payouts, short_reason]]
    choices += [payouts[:count] for count in range(len(payouts), 1, -1)]
    lines = (" ".join(filter(None, sentences)) for sentences in choices)
    return next(filter(fits_dealer_line, lines), payouts[0])


def _too_little_left(seat: Seat, rules: Rules) -> str:
    if seat.owed:
        text = tr(
            "After commission you have {balance}, and the minimum bet is {minimum}. "
            "Rebuy for more chips, or watch free hands."
        )
    else:
        text = tr(
            "You have {balance}, and the minimum bet is {minimum}. Rebuy for more chips, or watch free hands."
        )
    return text.format(balance=rules.money(seat.balance), minimum=rules.money(rules.hand_limits[0]))


def betting_hint(view: GameView, seat: int) -> str:
    """Return the dealer's pointer to the Rebuy or the Deal button, or "" if the seat needs neither."""
    if view.needs_rebuy(seat):
        if view.has_bet_before(seat):
            return _too_little_left(view.people[seat], view.rules)
        return tr(
            "This table uses {currency} chips. Buy in to get some, or watch free hands.",
            currency=view.rules.currency,
        )
    if view.chips_are_down:
        return tr("Press Deal when you are ready.")
    return ""


class Calls(Part):
    """The dealer's line under the cards, the caption under the shoe, and short messages about a bet."""

    follows_beats = True

    def __init__(self, context: AnyTableContext, hint: Callable[[int], str] | None = None) -> None:
        """`hint` gives the line to say between hands to a seat, or "" to leave the line as it is."""
        super().__init__(context)
        self._hint = hint
        self._spoken: list[str] = []
        self.button("dealer", self._pressed).setCursor(Qt.CursorShape.ArrowCursor)

    def _pressed(self) -> None:
        if self.view.playback.running and not self.view.playback.waiting:
            self.send(Action.SKIP)
        else:
            line = self.controls["dealer"]
            announce(self.stage, f"{line.accessibleName()} {line.accessibleDescription()}")

    def _reasons(self, moment: Moment) -> tuple[str, str]:
        """The dealer's explanation in full and in short, unless explanations of the draws are turned off."""
        if moment.explains_draws and not self.presenter.preferences.explain_draws:
            return "", ""
        return moment.reason, moment.short_reason

    def _usual(self, moment: Moment) -> tuple[str, str, bool]:
        """The headline, the line below, and whether it tells of a win."""
        reward = self.presenter.reward_in(moment)
        reason, short_reason = self._reasons(moment)
        if moment.result is None:
            return _call(moment), reason, False
        hit = named_hits(moment.wagers + moment.company_wagers, moment.result.outcome, self.view.table_rules)
        if reward is None and not hit:
            return _call(moment), reason, False
        headline = "  ·  ".join(filter(None, (reward and reward.headline, moment.call, moment.notice)))
        own = (each for each in moment.wagers if each.seat == self.presenter.seat)
        remark = payout_remark(own, moment.result.winner, self.view.table_rules) if reward else moment.remark
        payouts = [tr("{case}.", case=each[:1].upper() + each[1:]) for each in (*hit[:2], remark) if each]
        return headline, _line_that_fits(payouts, reason, short_reason), bool(reward and reward.step)

    def words(self) -> tuple[str, str, bool]:
        known = self.view.playback.known
        call, reason, won = self._usual(known)
        key = key_name("deal")
        if self.view.is_waiting_for_cut:
            call = tr("Please cut the cards")
            reason = tr(
                "Click the pack, or move the cutting card with the arrow keys and press {key}.", key=key
            )
        elif (side := self.view.squeezed) and self.view.playback.current.beat is Beat.SQUEEZE:
            call = need(side, known.hand(side), known.hand(side.other)) or call
            reason = tr(
                "Drag an edge or use the arrow keys to peek. Press {key} to turn the card over.",
                key=key,
            )
        elif self._hint and known.beat is Beat.REST:
            reason = self._hint(self.presenter.seat) or reason
        return call, reason, won

    def usual_line(self, moment: Moment) -> Art:
        return dealer_line(*self._usual(moment))

    def refresh(self) -> None:
        known = self.view.playback.known
        hands = [
            f"{side.label}: {', '.join(card_name(card) if card else tr('face down') for card in cards)}."
            for side in HANDS
            if (cards := known.hand(side))
        ]
        self._words = self.words()
        said = [". ".join(filter(None, self._words[:2]))]
        self.controls["dealer"].describe(said[0], " ".join([*hands, self._shoe_text()]))
        if known.wagers and not self.view.is_dealing:
            seat, money = self.view.people[self.presenter.seat], self.view.table_rules.money
            net = sum(wager.net for wager in known.wagers if wager.seat == self.presenter.seat)
            result, balance = money(net, signed=True), money(seat.chips)
            said.append(tr("Your result: {net}. Balance: {balance}.", net=result, balance=balance))
        if known.result and not self.view.is_dealing and (remark := self.view.remark):
            speakers = (each for each in self.view.sitters if each.id == remark.seat)
            said += [f"{each.title}: {tr(remark.line)}" for each in speakers]
        if self.presenter.toast:
            said = [self.presenter.toast.text]
        # The call stays on the felt when its result is added, and is not read out again.
        heard = len(self._spoken) if said[: len(self._spoken)] == self._spoken else 0
        self._spoken = said
        if news := " ".join(said[heard:]):
            announce(self.stage, news)

    def _shoe_text(self) -> str:
        known = self.view.playback.known
        just_played = self.view.shoe_is_finished or (known.result and not self.view.is_dealing)
        hand = self.view.hands_dealt + (not just_played)
        if known.beat is Beat.RIFFLE:
            return ""
        if self.view.shoe is None:
            return tr("Hand {hand}", hand=hand)
        return tr_plural(
            "Hand {hand}  ·  {count} card left",
            "Hand {hand}  ·  {count} cards left",
            known.cards_left,
            hand=hand,
        )

    def still_sprites(self) -> Iterator[Sprite]:
        # A win at odds has a plaque in this place.
        reward = self.presenter.reward_in(self.view.playback.known)
        if not (reward and reward.step >= Step.BONUS):
            yield Sprite(dealer_line(*self._words), *self.layout.dealer_line)
        x, y = self.layout.shoe_caption
        yield Sprite(caption(self._shoe_text(), 15, IVORY, 220), x, y, once=True)
        if self.view.shoe and self.view.shoe.arranged:
            yield Sprite(tag(tr("Arranged shoe"), 14, 150, BRIGHT_GOLD, GOLD), x + 42, y + 25)

    def toast_sprites(self) -> Iterator[Sprite]:
        if said := self.presenter.toast:
            spot = self.layout.spots.get(said.bet or "")
            x, y = (
                spot.arcs.at(spot.angle, spot.inner - 14)
                if spot
                else (self.layout.middle, self.layout.rail_bottom - 24)
            )
            margin = toast_rect(said.text).width() / 2 + 12
            yield Sprite(toast(said.text), min(max(x, margin), self.layout.width - margin), y)
