"""A table's bets while they are being edited. This is the data behind the Bets page, and uses no Qt."""

import re
from dataclasses import replace
from typing import Any

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.rules import Limits, Rules

_MAX_ID_LENGTH = 30  # before any number that is added to make the id unique


class EditedBets:
    """Which side bets a table has, and the payouts, names and limits that it gives to its bets.

    There are three kinds of bet. The main bets (Player, Banker and Tie) are on every table. Catalogue bets
    are ready-made side bets, which a table may offer. Own bets are side bets that the person invented.

    Unlike a `Rules`, this also remembers changes to catalogue bets that are not offered. So a bet can be
    taken off the table and put back without losing its changes. Every dictionary is keyed by a bet's id.
    """

    def __init__(self, rules: Rules) -> None:
        # The catalogue bets that are on the table, in their order on the felt.
        self.offered_ids = [bet_id for bet_id, _ in rules.side_bets]
        self.payouts = {bet_id: entry.usual_payouts for bet_id, entry in CATALOGUE.items()}
        self.payouts.update(rules.side_bets)
        self.own_bets = {bet.id: bet for bet in rules.own_bets}
        self.printed_names = dict(rules.labels)
        self.own_limits = dict(rules.bet_limits)

    def all_ids(self) -> list[str]:
        """Return the id of every bet once: first the bets on the table, then the rest of the catalogue."""
        ids_with_repeats = [*MAIN_BETS, *self.own_bets, *self.offered_ids, *CATALOGUE]
        return list(dict.fromkeys(ids_with_repeats))

    def is_on_table(self, bet_id: str) -> bool:
        return bet_id in MAIN_BETS or bet_id in self.offered_ids or bet_id in self.own_bets

    def bet(self, bet_id: str, rules: Rules) -> Bet:
        """Return a bet with its edited payouts and its usual name. A main bet's payouts are from `rules`."""
        if bet_id in MAIN_BETS:
            usual_name = bet_id.title()
            return replace(rules.bet(bet_id), name=usual_name, own=False)
        if bet_id in self.own_bets:
            return self.own_bets[bet_id]
        return rules.catalogue_bet(bet_id, self.payouts[bet_id])

    def rules_fields(self) -> dict[str, Any]:
        """Return the fields of `Rules` that describe these bets. Bets that are off the table are left out."""
        side_bets = [(bet_id, self.payouts[bet_id]) for bet_id in self.offered_ids]
        labels = [(bet_id, name) for bet_id, name in self.printed_names.items() if self.is_on_table(bet_id)]
        limits = [(bet_id, limits) for bet_id, limits in self.own_limits.items() if self.is_on_table(bet_id)]
        return {
            "side_bets": tuple(side_bets),
            "own_bets": tuple(self.own_bets.values()),
            "labels": tuple(labels),
            "bet_limits": tuple(limits),
        }

    def set_offered(self, bet_id: str, *, offered: bool) -> None:
        """Put a catalogue bet on the table, after those that are there already, or take it off."""
        if bet_id in self.offered_ids:
            self.offered_ids.remove(bet_id)
        if offered:
            self.offered_ids.append(bet_id)

    def set_printed_name(self, bet_id: str, name: str) -> None:
        """Set the name that the felt shows for a bet. An empty name restores the usual one."""
        if name:
            self.printed_names[bet_id] = name
        else:
            self.printed_names.pop(bet_id, None)

    def set_own_limits(self, bet_id: str, limits: Limits | None) -> None:
        """Set a bet's minimum and maximum, in cents. None restores the table's usual limits."""
        if limits is not None:
            self.own_limits[bet_id] = limits
        else:
            self.own_limits.pop(bet_id, None)

    def put_own_bet(self, bet: Bet) -> str:
        """Add or replace an own bet, and return its id. A new bet, whose id is empty, is given one."""
        if not bet.id:
            bet = replace(bet, id=self._unused_id(bet.name))
        self.own_bets[bet.id] = bet
        return bet.id

    def delete_own_bet(self, bet_id: str) -> None:
        """Remove an own bet, together with its printed name and its limits."""
        self.own_bets.pop(bet_id, None)
        self.printed_names.pop(bet_id, None)
        self.own_limits.pop(bet_id, None)

    def _unused_id(self, name: str) -> str:
        """Make an id from a name. "Lucky Nine" gives lucky_nine or, if that is taken, lucky_nine_2."""
        one_word = re.sub(r"[\W_]+", "_", name.lower()).strip("_")
        stem = one_word[:_MAX_ID_LENGTH] or "bet"
        taken_ids = self.all_ids()
        bet_id = stem
        number = 1
        # In a table file, a bet that is named like a field of `Rules` would be taken for a misplaced setting.
        while bet_id in taken_ids or hasattr(Rules, bet_id):
            number += 1
            bet_id = f"{stem}_{number}"
        return bet_id
