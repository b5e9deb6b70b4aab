"""Finds the recordings of the dealer's phrases, and says how long they last."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.game.speech import clip_name

_CLIPS_FOLDER = ASSETS / "voice"


@cache
def _seconds_by_clip_name() -> dict[str, float]:
    clips = json.loads((_CLIPS_FOLDER / "clips.json").read_bytes())
    return {name: clip["seconds"] for name, clip in clips.items()}


def clip_path(phrase: str) -> Path:
    """Return the file that holds the recording of a phrase."""
    return _CLIPS_FOLDER / f"{clip_name(phrase)}.ogg"


def seconds_to_say(phrases: Sequence[str]) -> float:
    """Return how long the phrases take, one after another, without reading the recordings."""
    return sum(_seconds_by_clip_name()[clip_name(phrase)] for phrase in phrases)
