"""The game in progress: a source of rounds, a policy, the seats and their chips."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import facts_needed
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Draft, Refused, Stakes, check_dealing, check_placing
from baccarat_gui.game.computer_players import Company, CompanyRound
from baccarat_gui.game.ledger import Ledger, Position
from baccarat_gui.game.policy import Policy
from baccarat_gui.game.remembering import remembering_last
from baccarat_gui.game.roster import Roster
from baccarat_gui.game.rounds import Round, play_round, settle_wagers
from baccarat_gui.game.seats import MAX_BANKROLL, Seat
from baccarat_gui.game.sources import FromShoe, Source
from baccarat_gui.i18n import tr

_fitted, _stakes_of, _sitters = (
    remembering_last(Company.fitted),
    remembering_last(Company.stakes),
    remembering_last(Company.around),
)


class Game:
    """Every attribute but `pending` and `source` holds only what the bettors have been shown.

    A change is stored first and made second, so a failed save changes nothing.
    """

    def __init__(self, position: Position, ledger: Ledger, policy: Policy | None = None) -> None:
        self._ledger = ledger
        self._policy = policy or Policy()
        self.stand_at(position)

    def stand_at(self, position: Position) -> None:
        """Take up a position that the ledger holds already. Any chips are taken back."""
        self.rules = position.rules
        self.source = position.source
        self.shoe_number = position.shoe_number
        self.results = tuple(position.results)
        self.seats = Roster(position.seats, self._ledger, self.rules.currency)
        self.collected = ""  # marked commission just taken, as an amount, until someone has told of it
        self.drafts = defaultdict[int, Draft](Draft)
        self.last_stakes = dict(position.last_stakes)
        # Each seat's net, since the start, its buy-in or a change of table.
        self.since_sitting = Counter[int]()
        self._company = position.company
        self.bet_last = position.bet_last
        self.pending = position.unshown
        self._chip_was_placed = False

    @property
    def shoe(self) -> Shoe | None:
        return self.source.shoe

    @property
    def table_rules(self) -> Rules:
        """What the felt prints: a round shown again keeps the rules that it was played under."""
        return self.pending.rules if self.pending else self.rules

    @property
    def is_over(self) -> bool:
        """Whether the last round has been dealt, and no shoe follows."""
        return self.source.finished and self.source.shuffler is None

    @property
    def has_dealt(self) -> bool:
        """False until a new game's first hand is dealt, or its first shoe is replaced."""
        return bool(self.results or self.pending) or self.shoe_number > 1

    @property
    def has_begun(self) -> bool:
        """False in a new game, until somebody places a chip or a hand is dealt."""
        return self._chip_was_placed or self.has_dealt

    @property
    def chips_are_down(self) -> bool:
        return any(draft.stakes for draft in self.drafts.values())

    def stakes(self, seat: int) -> Stakes:
        """What a seat has on the felt, before the deal or during it."""
        if self.pending:
            return self.pending.stakes(seat)
        return self.drafts[seat].stakes if seat in self.seats else self.company_stakes.get(seat, {})

    def in_hand(self, seat: int) -> int:
        """What can still be bet."""
        return self.seats[seat].balance - sum(self.stakes(seat).values())

    def offers(self, bet: str) -> bool:
        """Whether the bet is on the felt, and the next round can settle it."""
        return (
            bet in self.rules.bets and facts_needed(bet, self.rules) in self.source.facts and not self.is_over
        )

    # Computer players

    @property
    def company(self) -> Company:
        """As it began the pending round, or else fitted to the table and to the chairs left free."""
        if self.pending and self.pending.company:
            return self.pending.company.before
        return _fitted(self._company, self.rules, len(self.seats))

    @property
    def company_stakes(self) -> Mapping[int, Stakes]:
        """The computer players' bets on the next hand. In a new game they let a person bet first."""
        if self.source.finished or not self.has_begun:
            return {}
        return _stakes_of(self.company, self.rules, self.results)

    @property
    def sitters(self) -> Sequence[Seat]:
        return _sitters(self.company, *self.seats.values())

    def invite(self, count: int) -> None:
        """Sit with so many computer players, as far as there are chairs."""
        self._require_between_rounds()
        company = self.company.of(count).fitted(self.rules, len(self.seats))
        self._ledger.save_company(company)
        self._company = company

    # Betting

    def place(self, seat: int, stakes: Stakes, latest: str | None = None) -> None:
        """Make these a seat's chips, or raise `Refused`."""
        self._require_between_rounds()
        self._policy.check_placing(seat, stakes)
        if self.seats[seat].sitting_out:
            raise Refused(tr("{name} is sitting out", name=self.seats[seat].title))
        check_placing(stakes, self.seats[seat].balance, self.rules, latest, self.drafts[seat].total)
        self._require_a_next_round()
        for bet in stakes:
            if not self.offers(bet):
                raise Refused(
                    tr("This shoe was recorded without the details needed for that bet"),
                    bet,
                )
        self.drafts[seat].change(stakes)
        self._chip_was_placed = True

    def add_chip(self, seat: int, bet: str, chip: int) -> None:
        down = self.drafts[seat].stakes
        self.place(seat, {**down, bet: down.get(bet, 0) + chip}, bet)

    def take_chip(self, seat: int, bet: str, chip: int) -> None:
        down = self.drafts[seat].stakes
        self.drafts[seat].change({**down, bet: down.get(bet, 0) - chip})

    def move_stake(self, seat: int, source: str, target: str) -> None:
        down = dict(self.drafts[seat].stakes)
        if moved := down.pop(source, 0):
            self.place(seat, {**down, target: down.get(target, 0) + moved}, target)

    def undo(self, seat: int) -> None:
        self.drafts[seat].undo()

    def clear(self, seat: int) -> None:
        """Take the chips back. With none down, withdraw from a round that others are playing."""
        if seat in self.standing:
            self.drafts[seat].withdraw()
        else:
            self.drafts[seat].change({})

    def repeatable(self, seat: int) -> Stakes:
        return {bet: stake for bet, stake in self.last_stakes.get(seat, {}).items() if self.offers(bet)}

    @property
    def repeating(self) -> list[int]:
        """The seats that bet last time and have no chips down. One out of money does not hold up the rest."""
        seats = [
            seat
            for seat in self.seats.playing
            if seat.id in self.bet_last and self.drafts[seat.id].is_open and self.repeatable(seat.id)
        ]
        solvent = [seat for seat in seats if seat.balance >= self.rules.hand_limits[0]]
        return [seat.id for seat in (solvent if solvent or self.chips_are_down else seats)]

    @property
    def standing(self) -> dict[int, Stakes]:
        """While some seats change their bets, those of the others, which the deal will repeat."""
        return {seat: self.repeatable(seat) for seat in self.repeating} if self.chips_are_down else {}

    def rebet(self, seat: int) -> None:
        if not self.repeatable(seat):
            raise Refused(tr("There is no bet to repeat yet"))
        self.place(seat, self.repeatable(seat))

    def double(self, seat: int) -> None:
        stakes = self.drafts[seat].stakes or self.repeatable(seat)
        if not stakes:
            raise Refused(tr("There is no bet to double yet"))
        self.place(seat, {bet: 2 * stake for bet, stake in stakes.items()})

    def rebet_all(self) -> None:
        """Put the last round's bets down again for each seat that has placed none: all or none."""
        stakes = {seat: self.repeatable(seat) for seat in self.repeating}
        if not (stakes or self.chips_are_down):
            raise Refused(tr("Place a bet first, or press Free hand to watch without betting"))
        self._check(stakes)
        for seat, own in stakes.items():
            self.place(seat, own)

    def _check(self, stakes: Mapping[int, Stakes]) -> None:
        for seat, own in stakes.items():
            try:
                check_dealing(own, self.seats[seat].balance, self.rules)
            except Refused as refusal:
                refusal.seat = seat
                raise

    # Dealing

    def closing_bets(self) -> Mapping[int, Stakes]:
        """The chips down, or the reason why they cannot be dealt to."""
        self._require_a_next_round()
        stakes = {seat: self.drafts[seat].stakes for seat in self.seats if self.drafts[seat].stakes}
        self._policy.check_dealing(self.source.hands_dealt, stakes)
        self._check(stakes)
        return stakes

    def deal(self) -> Round:
        """Resolve and store a round. Nothing else changes until `finish_round`."""
        self._require_between_rounds()
        played = self._play(self.source, self.closing_bets(), self.company, self.results)
        self._ledger.save_rounds([played], shown=False)
        self.pending = played
        self.drafts.clear()
        return played

    def finish_round(self) -> None:
        """The pending round has been shown: let its money and result through."""
        if self.pending is not None:
            played, self.pending = self.pending, None
            self._apply(played)
            self._ledger.mark_shown()

    def skip(self, hands: int) -> Round:
        """Deal free hands unseen, stopping at the end of the shoe. Returns the last."""
        self._require_between_rounds()
        rounds = [self._play(self.source, {}, self.company, self.results)]
        while len(rounds) < hands and not (last := rounds[-1]).after.finished:
            results = (*self.results, *(each.result for each in rounds))
            rounds.append(
                self._play(last.after, {}, last.company.after if last.company else self.company, results)
            )
        self._ledger.save_rounds(rounds, shown=True)
        for played in rounds:
            self._apply(played)
        return rounds[-1]

    def _play(
        self, source: Source, stakes: Mapping[int, Stakes], company: Company, results: Sequence[Result]
    ) -> Round:
        played = play_round(source, stakes, self.rules)
        if not company.players:
            return played
        theirs = settle_wagers(_stakes_of(company, self.rules, results), played.result, self.rules)
        after = company.after(theirs, played.wagers, self.rules, (*results, played.result))
        return replace(played, company=CompanyRound(company, theirs, after))

    def _apply(self, played: Round) -> None:
        self._company = played.company.after if played.company else self._company
        self.source = played.after
        self.results += (played.result,)
        self.bet_last = played.seats or self.bet_last
        self.seats.pay_out(played)
        if played.after.finished:
            self._collect()
        for seat in played.seats:
            self.last_stakes[seat] = played.stakes(seat)
            self.since_sitting[seat] += played.net(seat)

    def _require_between_rounds(self) -> None:
        if self.pending is not None:
            raise Refused(tr("No more bets. A hand is being dealt"))

    def _require_a_next_round(self) -> None:
        if self.is_over:
            raise Refused(tr("That was the last hand of this shoe"))

    # The table

    def new_shoe(self, rules: Rules | None = None, first: Sequence[Card] = (), cut_at: int = 0) -> None:
        self._require_between_rounds()
        rules, shuffler = rules or self.rules, self.source.shuffler
        if shuffler is None:
            raise Refused(tr("There are no more shoes after this one"))
        shoe = shuffler.shoe(rules, self.shoe_number + 1, first, cut_at)
        self._ledger.save_table(rules, shoe)
        self.source, self.results = FromShoe(shoe, shuffler), ()
        self.shoe_number += 1
        self._collect()
        self._adopt(rules)

    def change_rules(self, rules: Rules) -> None:
        """Pays apply from the next round. Another deck count starts a new shoe."""
        if problems := rules.problems():
            raise Refused(next(iter(problems.values())))
        if rules.decks != self.rules.decks:
            self.new_shoe(rules)
        else:
            if not rules.keeps_money_as(self.rules):
                self._require_between_rounds()
            self._ledger.save_table(rules, None)
            self._adopt(rules)

    def _collect(self) -> None:
        if cents := self.seats.collect():
            self.collected = self.rules.money(cents)

    def _adopt(self, rules: Rules) -> None:
        if rules == self.rules:
            return
        self._collect()
        if rules.currency != self.rules.currency:
            self.seats.change_currency(rules.currency)
            self.drafts.clear()
            self.last_stakes, self.bet_last = {}, frozenset()
        self.rules = rules
        self.since_sitting.clear()
        # Undo must not bring back chips that the new rules refuse, so each draft starts afresh.
        for seat in self.seats:
            old, draft = self.drafts.pop(seat, Draft()), self.drafts[seat]
            try:
                check_placing(old.stakes, self.seats[seat].balance, rules)
            except Refused:
                continue
            draft.change(old.stakes)

    # Changes of seat that take its chips off the felt

    def needs_rebuy(self, seat: int) -> bool:
        short = self.seats[seat].balance < self.rules.hand_limits[0]
        return short and self.pending is None and self._policy.allows_rebuy

    def rebuy(self, seat: int, cents: int) -> None:
        if not self.needs_rebuy(seat):
            raise Refused(tr("You still have enough for the minimum bet"))
        self.seats.pay_in(seat, {"rebuy" if seat in self.last_stakes else "buy-in": cents})

    def reset_seat(self, seat: int, cents: int) -> None:
        self._sit_afresh(seat, {"reset": cents - self.seats[seat].balance})

    def buy_in(self, seat: int, cents: int) -> None:
        """Cash out whatever the seat has, and sit with this much."""
        if not 0 < cents <= MAX_BANKROLL:
            raise Refused(tr("The largest buy-in is {most}", most=self.rules.money(MAX_BANKROLL)))
        had = self.seats[seat].balance
        self._sit_afresh(seat, ({"cash-out": -had} if had else {}) | {"buy-in": cents})

    def _sit_afresh(self, seat: int, payments: Mapping[str, int]) -> None:
        self._require_between_rounds()
        self.seats.pay_in(seat, payments)
        self.drafts.pop(seat, None)
        del self.since_sitting[seat]

    def sit_out(self, seat: int, out: bool) -> None:
        self._require_between_rounds()
        self.seats.sit_out(seat, out)
        self.drafts.pop(seat, None)

    def remove_seat(self, seat: int) -> None:
        self._require_between_rounds()
        self.seats.remove(seat)
        self.drafts.pop(seat, None)
