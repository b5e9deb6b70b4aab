"""The rows of the history for shoes that are dealt in the game, as opposed to imported or noted.

Every function here works within its caller's transaction.
"""

import sqlite3
import time
from collections import Counter
from dataclasses import replace

from baccarat_gui.core.cards import DECK, format_cards, stored_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe, open_shoe
from baccarat_gui.game.last_result_cache import cache_last_result
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACEHOLDERS, result_to_row, rules_to_json
from baccarat_gui.storage.errors import MALFORMED

_cached_rules_to_json = cache_last_result(rules_to_json)


def find_or_add_rules(connection: sqlite3.Connection, rules: Rules) -> int:
    """Return the id of these rules, storing them first if they are new."""
    text = _cached_rules_to_json(rules)
    connection.execute("INSERT OR IGNORE INTO rules (json, currency) VALUES (?, ?)", (text, rules.currency))
    (rules_id,) = connection.execute("SELECT id FROM rules WHERE json = ?", (text,)).fetchone()
    return int(rules_id)


def add_shoe(connection: sqlite3.Connection, undealt: Shoe) -> int:
    """Store a shoe with no hands yet, and return its id."""
    shoe_id = connection.execute(
        """INSERT INTO shoes
        (kind, started_at, number, cards, cut_card, position, finished, arranged, one_more_hand, salt)
        VALUES ('played', ?, 1, ?, ?, ?, 0, ?, ?, ?)""",
        (
            int(time.time()),
            format_cards(undealt.cards),
            undealt.cut_card,
            undealt.position,
            undealt.arranged,
            undealt.one_more_hand,
            undealt.salt,
        ),
    ).lastrowid
    assert shoe_id is not None
    return shoe_id


def load_shoe(connection: sqlite3.Connection, shoe_id: int) -> Shoe:
    """Return a shoe as it is after all its stored hands."""
    cards, cut_card, position, finished, arranged, one_more_hand, salt = connection.execute(
        "SELECT cards, cut_card, position, finished, arranged, one_more_hand, salt FROM shoes WHERE id = ?",
        (shoe_id,),
    ).fetchone()
    return Shoe(
        cards=stored_cards(cards),
        cut_card=cut_card,
        position=position,
        hands_dealt=count_hands(connection, shoe_id),
        finished=bool(finished),
        arranged=bool(arranged),
        one_more_hand=bool(one_more_hand),
        salt=salt,
    )


def save_next_shoe(connection: sqlite3.Connection, shoe: Shoe) -> None:
    """Store the shoe that will follow the one in play. It is not in the history until it begins."""
    connection.execute("UPDATE game SET next_cards = ?, next_salt = ?", (format_cards(shoe.cards), shoe.salt))


def load_next_shoe(connection: sqlite3.Connection, rules: Rules) -> Shoe | None:
    """Return the shoe that follows the one in play, which must be finished.

    It is None if an older release dealt the last hand, or if the cards are damaged. Another is then shuffled.
    """
    text, salt = connection.execute("SELECT next_cards, next_salt FROM game").fetchone()
    try:
        cards = stored_cards(text or "")
    except MALFORMED:
        return None
    if Counter(cards) != Counter(DECK * rules.decks):
        return None
    return replace(open_shoe(cards, rules.cut_card, one_more_hand=rules.one_more_hand), salt=salt)


def count_hands(connection: sqlite3.Connection, shoe_id: int) -> int:
    """Return how many of a shoe's hands are stored."""
    (count,) = connection.execute("SELECT count(*) FROM rounds WHERE shoe = ?", (shoe_id,)).fetchone()
    return int(count)


def add_hand(connection: sqlite3.Connection, shoe_id: int, number: int, result: Result, rules_id: int) -> int:
    """Store the shoe's hand with this number, without any bets, and return the hand's id."""
    round_id = connection.execute(
        f"""INSERT INTO rounds (shoe, hand, played_at, rules, {RESULT_COLUMNS})
        VALUES (?, ?, ?, ?, {RESULT_PLACEHOLDERS})""",
        (shoe_id, number, int(time.time()), rules_id, *result_to_row(result)),
    ).lastrowid
    assert round_id is not None
    return round_id


def save_position(connection: sqlite3.Connection, shoe_id: int, shoe: Shoe) -> None:
    """Store how far a shoe has been dealt."""
    connection.execute(
        "UPDATE shoes SET position = ?, finished = ? WHERE id = ?", (shoe.position, shoe.finished, shoe_id)
    )


def update_results(connection: sqlite3.Connection, shoe_id: int) -> None:
    """Bring a shoe's list of winners up to date with its stored hands. None of them may be face down."""
    connection.execute(
        """UPDATE shoes SET results = (
            SELECT coalesce(group_concat(winner, ''), '')
            FROM (SELECT winner FROM rounds WHERE shoe = shoes.id ORDER BY hand))
        WHERE id = ?""",
        (shoe_id,),
    )
