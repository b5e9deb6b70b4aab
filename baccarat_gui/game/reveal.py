"""The order in which a round is shown.

A `Moment` is all that a bettor knows at the end of one beat. A face-down card is None in it, so
whatever is drawn or spoken from a moment cannot give that card away.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from baccarat_gui.core.bet_wording import short_pay_remark
from baccarat_gui.core.cards import Card, total
from baccarat_gui.core.drawing import is_natural
from baccarat_gui.core.hands import Deal, Result
from baccarat_gui.core.outcome import HANDS, Facts, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_taken
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.core.wording import banker_reason, card_name, natural_reason, player_reason, result_call
from baccarat_gui.game import speech
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.reward import hits
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.sources import FromShoe, Source
from baccarat_gui.i18n import tr, tr_plural


class Beat(Enum):
    REST = auto()
    SHUFFLE = auto()
    RIFFLE = auto()  # a shuffle that leaves the pack out, to be cut
    SHOW_BURN = auto()
    BURN = auto()
    CLOSE_BETS = auto()
    CUTTING_CARD = auto()
    DEAL = auto()
    FLIP = auto()
    SQUEEZE = auto()
    CALL = auto()
    RESULT = auto()
    TAKE = auto()
    PAY = auto()
    HOME = auto()


Slots = tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class Moment:
    beat: Beat
    call: str
    reason: str = ""
    cards_left: int = 0
    cutting_card_out: bool = False
    player: Slots = ()
    banker: Slots = ()
    moving: tuple[tuple[Side, int], ...] = ()  # the cards that this beat deals or turns
    burn_card: Card | None = None
    burning: int = 0
    result: Result | None = None
    wagers: tuple[Wager, ...] = ()  # settled, so present only with the result
    company_wagers: tuple[Wager, ...] = ()
    winning_bets: frozenset[str] = frozenset()
    counted: bool = True  # False while a learner is to count the hands
    short_reason: str = ""  # Banker's part of the reason, for a result that has no room for all of it
    remark: str = ""  # about the payout
    notice: str = ""  # about the shoe
    spoken: tuple[str, ...] = ()  # the dealer's phrases since the last beat that changed them

    def hand(self, side: Side) -> Slots:
        return self.player if side is Side.PLAYER else self.banker

    @property
    def explains_draws(self) -> bool:
        """Whether `reason` is the drawing rule for the cards in view, and not some other message."""
        return bool(self.player) and self.reason != _irregular_cards_warning()

    def total(self, side: Side) -> int | None:
        """The count of the cards that are face up, if any are."""
        up = [card for card in self.hand(side) if card]
        return total(up) if up and self.counted else None


def at_rest(source: Source) -> Moment:
    """An empty felt, waiting for bets."""
    reason = tr("Choose a chip below the table, then click Player, Banker or Tie.")
    return _over(source.shoe, Beat.REST, tr("Place your bets"), reason, source.finished)


def _over(shoe: Shoe | None, beat: Beat, call: str, reason: str = "", finished: bool = False) -> Moment:
    cards_left, cutting_card_out = (shoe.cards_left, shoe.last_hand_called) if shoe else (0, False)
    return Moment(beat, call, reason, cards_left, cutting_card_out, notice=_notice(shoe, finished))


def _notice(shoe: Shoe | None, finished: bool) -> str:
    if finished:
        return tr("End of the shoe")
    return tr("Last hand") if shoe and shoe.last_hand_called else ""


def shuffling(size: int, beat: Beat = Beat.SHUFFLE) -> Moment:
    reason = tr("The dealer shuffles {count} cards for a new shoe.", count=size)
    return Moment(beat, tr("Shuffling"), reason, size * (beat is Beat.SHUFFLE), spoken=(speech.NEW_SHOE,))


def opening(shoe: Shoe) -> list[Moment]:
    """The shuffle, and then the burn."""
    shown, size = shoe.cards[0], len(shoe.cards)
    call = tr_plural("Burning {count} card", "Burning {count} cards", shoe.burned)
    reason = tr(
        "The first card is the {card}, so the dealer discards that many cards.", card=card_name(shown)
    )
    if shown.value == 0:
        reason = tr("The first card is the {card}, so the dealer discards ten cards.", card=card_name(shown))
    return [
        shuffling(size),
        Moment(Beat.SHOW_BURN, call, reason, size - 1, burn_card=shown),
        Moment(Beat.BURN, call, reason, size - 1 - shoe.burned, burn_card=shown, burning=shoe.burned),
        at_rest(FromShoe(shoe)),
    ]


def turned_first(first: Moment, second: Moment) -> tuple[Moment, Moment]:
    """The squeezes of a hand's two cards, in the other order."""
    side, place = second.moving[0]
    hand = tuple(card if index == place else None for index, card in enumerate(second.hand(side)))
    changes: dict[str, Any] = {side.value: hand}
    return replace(first, moving=second.moving, **changes), replace(second, moving=first.moving)


def round_moments(played: Round, squeezed: Side | None = None) -> list[Moment]:
    """Every beat of a round. The `squeezed` hand's cards wait for the bettor to turn them."""
    dealt, after = played.result.deal, played.after.shoe
    script = _Script(after.before(dealt) if after and dealt else None, squeezed)
    if dealt is not None:
        script.play_cards(dealt)
    script.settle(played)
    return script.moments


class _Script:
    def __init__(self, shoe: Shoe | None, squeezed: Side | None) -> None:
        self._shoe = shoe
        self._squeezed = squeezed
        self.moments = [
            replace(_over(shoe, Beat.CLOSE_BETS, tr("No more bets")), spoken=(speech.NO_MORE_BETS,))
        ]

    @property
    def _now(self) -> Moment:
        return self.moments[-1]

    def _then(self, beat: Beat, **changes: Any) -> None:
        self.moments.append(replace(self._now, beat=beat, **{"moving": (), **changes}))

    def play_cards(self, dealt: Deal) -> None:
        for side, _ in dealt.order[:4]:
            self._draw(side)
        # The other hand is opened first, so that the squeezer knows what is needed.
        for side in sorted(HANDS, key=lambda side: side is self._squeezed):
            self._turn(side, dealt, (0, 1))
            count = total(dealt.hand(side)[:2])
            call = tr("{hand} has a natural {total}") if is_natural(count) else tr("{hand} has {total}")
            self._then(
                Beat.CALL,
                call=call.format(hand=side.label, total=count),
                reason="",
                spoken=(speech.total(side, count, 2),),
            )
        reasons = _reasons(dealt)
        said = []
        for side in HANDS:
            said.append(reasons[side])
            if len(dealt.hand(side)) == 3:
                call = tr("Card for the Player") if side is Side.PLAYER else tr("Card for the Banker")
                drew = (speech.total(Side.PLAYER, total(dealt.player), 3),) * (len(self._now.player) == 3)
                self._then(
                    Beat.CALL, call=call, reason=" ".join(said).strip(), spoken=(*drew, speech.card_for(side))
                )
                self._draw(side)
                self._turn(side, dealt, (2,))

    def _draw(self, side: Side) -> None:
        if self._shoe and not self._now.cutting_card_out and self._now.cards_left == self._shoe.cut_card:
            self._then(Beat.CUTTING_CARD, cutting_card_out=True, notice=tr("Cutting card"))
        hand = self._now.hand(side)
        changes = {side.value: (*hand, None), "cards_left": self._now.cards_left - 1}
        self._then(Beat.DEAL, moving=((side, len(hand)),), **changes)

    def _turn(self, side: Side, dealt: Deal, places: tuple[int, ...]) -> None:
        squeeze = side is self._squeezed
        for group in [(place,) for place in places] if squeeze else [places]:
            slots = self._now.hand(side)
            hand = tuple(dealt.hand(side)[i] if i in group else card for i, card in enumerate(slots))
            moving = tuple((side, place) for place in group)
            self._then(Beat.SQUEEZE if squeeze else Beat.FLIP, moving=moving, **{side.value: hand})

    def settle(self, played: Round) -> None:
        outcome, dealt = played.result.outcome, played.result.deal
        reason = " ".join(filter(None, _reasons(dealt).values())) if dealt else tr("No cards were recorded.")
        self._then(
            Beat.RESULT,
            call=result_call(outcome),
            reason=reason,
            short_reason=_reasons(dealt)[Side.BANKER] if dealt else "",
            result=played.result,
            wagers=played.wagers,
            company_wagers=played.company_wagers,
            spoken=_spoken_result(played),
            winning_bets=played.winning_bets,
            remark=payout_remark(played.wagers, played.result.winner, played.rules),
        )
        if any(wager.net < 0 for wager in played.wagers):
            self._then(Beat.TAKE)
        if any(wager.net > 0 for wager in played.wagers):
            self._then(Beat.PAY)
        if any(wager.net >= 0 for wager in played.wagers):
            self._then(Beat.HOME)
        shoe, finished = played.after.shoe, played.after.finished
        one_more = shoe and shoe.last_hand_called and not finished
        self._then(Beat.REST, notice=tr("One more hand") if one_more else _notice(shoe, finished))


def _spoken_result(played: Round) -> tuple[str, ...]:
    outcome, shoe = played.result.outcome, played.after.shoe
    if Facts.SCORE not in outcome.known:
        return ()
    won = hits(played.wagers) + hits(played.company_wagers)
    named = [speech.side_bet(wager.bet) for wager in won if wager.bet != Side.TIE][:1]
    ending = (
        [speech.END_OF_SHOE if shoe.finished else speech.LAST_HAND] if shoe and shoe.last_hand_called else []
    )
    return speech.result(outcome), *named, *ending


def _irregular_cards_warning() -> str:
    return tr("These recorded cards do not follow the drawing rules.")


def _reasons(dealt: Deal) -> dict[Side, str]:
    """Why each hand drew or stood."""
    if not dealt.follows_rules:
        return {Side.PLAYER: _irregular_cards_warning(), Side.BANKER: ""}
    player, banker = total(dealt.player[:2]), total(dealt.banker[:2])
    if is_natural(player) or is_natural(banker):
        return {Side.PLAYER: natural_reason(), Side.BANKER: ""}
    third = dealt.player[2].value if len(dealt.player) == 3 else None
    return {Side.PLAYER: player_reason(player), Side.BANKER: banker_reason(banker, third)}


def payout_remark(wagers: Iterable[Wager], winner: Side, rules: Rules) -> str:
    """Why a Player or Banker bet came back as anything but plain even money."""
    main = [wager for wager in wagers if wager.bet in HANDS]
    if winner is Side.TIE:
        return tr("Player and Banker bets are returned") if main else ""
    short = [wager for wager in main if wager.bet == Side.BANKER and 0 <= wager.net < wager.stake]
    if not short:
        return ""
    taken = sum(commission_taken(wager.bet, wager.stake, wager.net, rules) for wager in short)
    return short_pay_remark(rules, taken)
