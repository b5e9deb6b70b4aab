"""The dealer's recorded phrases."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from baccarat_gui.game.speech import clip_name
from baccarat_gui.ui.assets import ASSETS

_FOLDER = ASSETS / "voice"


@cache
def _lengths() -> dict[str, float]:
    return {name: clip["seconds"] for name, clip in json.loads((_FOLDER / "clips.json").read_bytes()).items()}


def clip_path(phrase: str) -> Path:
    return _FOLDER / f"{clip_name(phrase)}.ogg"


def seconds_to_say(phrases: Sequence[str]) -> float:
    return sum(_lengths()[clip_name(phrase)] for phrase in phrases)
