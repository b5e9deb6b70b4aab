"""The part of the migration to format 5 that keeps a game at its table, and squeezing as it did.

This module works on stored JSON alone. It must never use the game's own classes, because they change and
a released migration does not.
"""

import json
import sqlite3
from contextlib import suppress

from baccarat_gui.storage.errors import MALFORMED

# The settings that the presets gained in this format, by the preset's name.
_LOOK_OF_PRESET: dict[str, dict[str, object]] = {
    "Commission-Free": {"felt": "blue"},
    "Tie Pays 9": {"felt": "teal"},
    "Three-Card 7": {"felt": "copper"},
    "Bonus": {"felt": "olive"},
    "Macau": {"felt": "burgundy", "macau_style": True},
    "High Limit": {"felt": "charcoal"},
    "Exact Ties": {"felt": "navy"},
}


def give_preset_in_play_its_look(connection: sqlite3.Connection) -> None:
    """Add a preset's new settings to the table in play, which would otherwise not be that preset any more.

    The rules of past hands stay as they are. So do damaged rules, which the game reports.
    """
    row = connection.execute(
        "SELECT CAST(json AS BLOB), currency FROM game JOIN rules ON rules.id = game.rules"
    ).fetchone()
    if row is None:
        return
    old_text, currency = row
    with suppress(*MALFORMED):
        rules = json.loads(old_text)
        look = _LOOK_OF_PRESET.get(rules["name"])
        if look is None:
            return
        text = json.dumps({**rules, **look}, sort_keys=True)
        connection.execute("INSERT OR IGNORE INTO rules (json, currency) VALUES (?, ?)", (text, currency))
        connection.execute("UPDATE game SET rules = (SELECT id FROM rules WHERE json = ?)", (text,))


def keep_always_squeezing(connection: sqlite3.Connection) -> None:
    """Let the player of a game that has begun squeeze every hand, whoever has the biggest bet."""
    connection.execute(
        "INSERT OR IGNORE INTO documents SELECT 'preference', 'always_squeeze', 'true' FROM game"
    )
