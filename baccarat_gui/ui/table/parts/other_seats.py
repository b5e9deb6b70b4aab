"""The chips of every seat but the active one. They keep their own time, so they never hold up a round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from baccarat_gui.game.betting import Wager
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.chips import ringed_chip, top_chip
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt import motion
from baccarat_gui.ui.table.felt.chip_sprites import STANDING_OPACITY, as_paid, leaving, net_text
from baccarat_gui.ui.table.felt.motion import between, ease_out, part
from baccarat_gui.ui.table.felt.spots import TAG_SIZE, Point, other_place
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.table.parts.seat_plates import SeatPlates
from baccarat_gui.ui.theme import SEAT_COLOURS

_NO_BETS_YET = (Beat.SHUFFLE, Beat.RIFFLE, Beat.SHOW_BURN, Beat.BURN)


class _Stack(NamedTuple):
    wager: Wager
    sprite: Sprite
    payout: Sprite | None
    home: Point
    shade: str
    turn: float  # its place in the order of betting, from 0 to 1


class Others(Part):
    follows_beats = True

    def __init__(self, context: AnyTableContext, plates: SeatPlates, *, tags_every_bet: bool) -> None:
        """Without `tags_every_bet`, only the seat whose plate is pointed at has its amounts shown."""
        super().__init__(context)
        self._plates = plates
        self._tags_every_bet = tags_every_bet
        self._stacks: list[_Stack] = []
        self._laid_for: tuple[object, ...] = ()
        self._settled: object = None
        self._company_bets: list[Wager] = []
        self._arriving: list[Wager] = []
        self._placing, self._settling = self.presenter.stopwatch(), self.presenter.stopwatch()

    def _wagers(self, known: Moment) -> Sequence[Wager]:
        view = self.view
        if known.result:
            return as_paid(known.wagers + known.company_wagers, view.table_rules)
        standing, waiting = view.standing, known.beat in _NO_BETS_YET
        return [
            Wager(seat.id, bet, stake, 0)
            for seat in view.sitters
            if not (seat.figure and waiting)
            for bet, stake in (standing.get(seat.id) or view.stakes(seat.id)).items()
        ]

    def _laid_out(self, wagers: Sequence[Wager], standing: Sequence[int] = ()) -> Iterator[_Stack]:
        sitters, layout, rack = self.view.sitters, self.layout, self.view.table_rules.rack
        others = [seat for seat in sitters if seat.id != self.presenter.seat]
        for index, seat in enumerate(others):
            shade, home = SEAT_COLOURS[seat.colour], layout.seat_place(sitters.index(seat), len(sitters))
            for wager in (each for each in wagers if each.seat == seat.id and each.bet in layout.spots):
                (x, y), radius = other_place(layout.spots[wager.bet], index, len(others))
                opacity = STANDING_OPACITY if seat.id in standing else 1
                stake = Sprite(ringed_chip(top_chip(wager.stake, rack), radius, shade), x, y, opacity=opacity)
                payout = None
                if wager.net > 0:
                    payout = Sprite(
                        ringed_chip(top_chip(wager.net, rack), radius, shade),
                        x + radius * 0.3,
                        y - radius * 0.45,
                    )
                yield _Stack(wager, stake, payout, home, shade, (index * 5 % 7) / 6 if seat.figure else -1)

    def coming(self, moment: Moment) -> Iterator[Art]:
        return (each.payout.art for each in self._laid_out(self._wagers(moment)) if each.payout)

    def refresh(self) -> None:
        known = self.view.playback.known
        wagers, standing = self._wagers(known), [] if known.result else list(self.view.standing)
        state = (wagers, standing, self.layout, self.presenter.seat, self.view.sitters)
        if state == self._laid_for:
            return
        self._laid_for, self._stacks = state, list(self._laid_out(wagers, standing))
        if known.result is not self._settled and known.result and self._stacks:
            self._settling.start(motion.OTHERS_HOME[1])
        bets = [each.wager for each in self._stacks if each.turn >= 0 and not known.result]
        if new := [each for each in bets if each not in self._company_bets]:
            self._arriving = new
            self._placing.start(motion.COMPANY_BETS_SECONDS + motion.CHIP_SECONDS)
        self._settled, self._company_bets = known.result, bets

    def sprites(self) -> Iterator[Sprite]:
        if self._settled:
            age = self._settling.seconds
            for stack in self._stacks if age < motion.OTHERS_HOME[1] else ():
                yield from self._being_settled(stack, age)
        else:
            age = self._placing.seconds
            for stack in self._stacks:
                start = stack.turn * motion.COMPANY_BETS_SECONDS * (len(self._arriving) > 1)
                if age >= start + motion.CHIP_SECONDS or stack.wager not in self._arriving:
                    yield stack.sprite
                elif age > start:
                    flown = ease_out(part(age, start, start + motion.CHIP_SECONDS))
                    yield between(Sprite(stack.sprite.art, *stack.home), stack.sprite, flown)
        # Once they are settled, the plates give every result.
        everyone = self._tags_every_bet and not self._settled
        pointed = self._plates.pointed
        yield from self._tags([each for each in self._stacks if everyone or each.wager.seat == pointed])

    def _being_settled(self, stack: _Stack, age: float) -> Iterator[Sprite]:
        if stack.wager.net < 0:
            if (taken := part(age, *motion.OTHERS_TAKEN)) < 1:
                yield leaving(stack.sprite, self.layout.dealer, taken)
            return
        gone = part(age, *motion.OTHERS_HOME)
        yield leaving(stack.sprite, stack.home, gone)
        if stack.payout and (paid := part(age, *motion.OTHERS_PAID)):
            payout = between(Sprite(stack.payout.art, *self.layout.dealer), stack.payout, ease_out(paid))
            yield leaving(payout, stack.home, gone)

    def _tags(self, stacks: Sequence[_Stack]) -> Iterator[Sprite]:
        """Each above its chip, or else where it covers least of the other chips and tags."""
        if not stacks:
            return
        rules, taken = self.view.table_rules, [_area(each.sprite) for each in self._stacks]
        for stack in stacks:
            text = net_text(stack.wager.net, rules) if self._settled else rules.money(stack.wager.stake)
            drawing, reach = (
                tag(text, TAG_SIZE, 150, stack.shade, stack.shade),
                7 - stack.sprite.art.bounds().top(),
            )
            line, aside = drawing.bounds().height() - 3, drawing.bounds().width() / 4
            tried = (
                Sprite(drawing, stack.sprite.x + x, stack.sprite.y + y)
                for x in (0, -aside, aside)
                for y in (-reach, reach, -reach - line)
            )
            chosen = min(tried, key=lambda sprite: _covered(_area(sprite), taken))
            taken.append(_area(chosen))
            yield chosen


def _area(sprite: Sprite) -> QRectF:
    """Without the margin for its shadow."""
    return sprite.art.bounds().translated(sprite.x, sprite.y).adjusted(5, 5, -5, -5)


def _covered(area: QRectF, others: Sequence[QRectF]) -> float:
    return sum(each.width() * each.height() for each in map(area.intersected, others))
