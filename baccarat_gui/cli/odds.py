"""`baccarat-cli odds` prints the exact odds of every bet of a table, for a fresh or partly dealt shoe."""

import argparse
import json
from typing import TYPE_CHECKING

from baccarat_gui.cli.arguments import CommandLineParser, chosen_table
from baccarat_gui.core.bet_wording import full_payout_text
from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules

if TYPE_CHECKING:
    from baccarat_gui.analysis.odds import BetOdds

# The column of bets is at least this many characters wide.
_BET_COLUMN_WIDTH = 21


def add_arguments(parser: CommandLineParser) -> None:
    parser.add_table(default="classic")
    parser.add_argument(
        "--without",
        default="",
        metavar="CARDS",
        help='cards that have already left the shoe, such as "5H 5S"',
    )


def run(options: argparse.Namespace) -> None:
    """Print the odds, which are counted over every sequence of six cards that the shoe could deal next."""
    from baccarat_gui.analysis.odds import table_odds, unseen_counts

    rules = chosen_table(options.table)
    counts = unseen_counts(rules.decks, parse_cards(options.without))
    odds_by_bet = table_odds(rules, counts)
    # Every bet has the same number of sequences, and every table has a bet on Player.
    sequences = odds_by_bet[Side.PLAYER].sequences
    if options.json:
        bets = {bet_id: _as_json(odds) for bet_id, odds in odds_by_bet.items()}
        print(json.dumps({"sequences": sequences, "bets": bets}))
        return
    print(f"{rules.name}: {sum(counts)} cards, {sequences:,} six-card sequences")
    _print_columns(odds_by_bet, rules)


def _as_json(odds: "BetOdds") -> dict[str, object]:
    sequences_by_net = {str(net): count for net, count in odds.returns}
    return {"edge": odds.edge, "returns": sequences_by_net}


def _print_columns(odds_by_bet: dict[str, "BetOdds"], rules: Rules) -> None:
    longest_id = max(len(bet_id) for bet_id in odds_by_bet)
    width = max(_BET_COLUMN_WIDTH, longest_id + 1)
    print(f"{'Bet':{width}}{'Wins':>9}{'House edge':>12}  Payout")
    for bet_id, odds in odds_by_bet.items():
        print(f"{bet_id:{width}}{odds.win_chance:9.4%}{odds.edge:12.4%}  {full_payout_text(bet_id, rules)}")
