"""Every pick's declaration is complete. Each message says what a new pick has left out."""

import re
from random import Random

import pytest

from baccarat_gui.analysis.pickers import TWINS
from baccarat_gui.core import Rules
from baccarat_gui.files.system_file import parse_system, write_system
from baccarat_gui.systems.picks import all_picks
from baccarat_gui.systems.system import System
from tests.systems.making import random_pick

pytestmark = pytest.mark.parametrize("pick_type", all_picks())


def attributes_of(pick_type):
    return sorted(pick_type.__struct_fields__)


def test_it_has_a_twin(pick_type):
    assert pick_type in TWINS, (
        f"{pick_type.__name__} has no twin. Write a Picker for it in baccarat_gui/analysis/pickers.py, "
        "and add it to TWINS there."
    )


def test_each_attribute_has_a_field(pick_type):
    declared = sorted(field.attribute for field in pick_type.FIELDS)
    assert declared == attributes_of(pick_type), "FIELDS needs one field for each attribute"


def test_each_field_has_a_place_in_the_sentence(pick_type):
    declared = sorted(field.placeholder for field in pick_type.FIELDS)
    in_sentence = sorted(re.findall(r"\{(\w+)\}", pick_type.SENTENCE))
    assert in_sentence == declared, "SENTENCE needs each field's {placeholder} once"


def test_each_set_of_file_keys_gives_every_attribute(pick_type):
    for keys in pick_type.FILE_KEYS:
        given = sorted([*keys.attributes.values(), *keys.implied])
        assert given == attributes_of(pick_type), (
            "FileKeys needs a key or an implied value for each attribute"
        )


def test_its_defaults_are_within_its_limits_and_can_be_described(pick_type):
    pick = pick_type.with_defaults()
    assert list(pick.problems()) == []
    assert pick.describe(Rules()).endswith(".")


def test_it_comes_back_from_a_file(pick_type):
    rng = Random(1)
    for _ in range(20):
        pick = random_pick(pick_type, rng, Rules())
        text = write_system(System("Mine", pick))
        assert parse_system(text, checked=False).pick == pick, "Does another pick have the same FILE_KEYS?"
