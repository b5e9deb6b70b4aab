"""baccarat-cli odds"""

import argparse
import json

from baccarat_gui.cli.arguments import Parser, chosen_table
from baccarat_gui.core.bet_wording import full_pay
from baccarat_gui.core.cards import parse_cards


def add_arguments(parser: Parser) -> None:
    parser.add_table("classic")
    parser.add_argument(
        "--without",
        default="",
        metavar="CARDS",
        help='cards that have already left the shoe, such as "5H 5S"',
    )


def run(options: argparse.Namespace) -> None:
    from baccarat_gui.analysis.odds import table_odds, unseen_counts

    rules = chosen_table(options.table)
    counts = unseen_counts(rules.decks, parse_cards(options.without))
    odds = table_odds(rules, counts)
    sequences = odds["player"].sequences
    if options.json:
        bets = {
            bet: {"edge": each.edge, "returns": {str(net): count for net, count in each.returns}}
            for bet, each in odds.items()
        }
        print(json.dumps({"sequences": sequences, "bets": bets}))
        return
    print(f"{rules.name}: {sum(counts)} cards, {sequences:,} six-card sequences")
    room = max(21, *(len(bet) + 1 for bet in odds))
    print(f"{'Bet':{room}}{'Wins':>9}{'House edge':>12}  Payout")
    for bet, each in odds.items():
        print(f"{bet:{room}}{each.win_chance:9.4%}{each.edge:12.4%}  {full_pay(bet, rules)}")
