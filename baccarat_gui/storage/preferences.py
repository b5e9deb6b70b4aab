"""A person's choices that are not rules of the table."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from baccarat_gui.game.seats import STARTING_BANKROLL
from baccarat_gui.storage.documents import Documents


@dataclass(frozen=True)
class Preferences:
    speed: str = "normal"
    starting_bankroll: int = STARTING_BANKROLL
    squeeze: bool = False
    place_cut: bool = False
    felt: str = "green"
    card_back: str = "crimson"
    four_colours: bool = False
    road_shapes: bool = False
    volume: int = 60
    muted: bool = False
    bead_style: str = "letters"
    show_odds: bool = False
    show_chart: bool = False
    tour_offered: bool = False
    language: str = ""  # the system's
    window_width: int = 0
    window_height: int = 0
    window_maximised: bool = False


def load_preferences(documents: Documents) -> Preferences:
    """A value that cannot be read takes its default: a preference is not worth refusing a game for."""
    stored, values = documents.load(), dict[str, Any]()
    for name, default in asdict(Preferences()).items():
        with suppress(KeyError, ValueError):
            if type(value := json.loads(stored[name])) is type(default):
                values[name] = value
    return Preferences(**values)


def save_preferences(documents: Documents, preferences: Preferences) -> None:
    documents.save({name: json.dumps(value) for name, value in asdict(preferences).items()})
