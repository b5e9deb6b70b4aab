"""Each drill: its cases at a given table, and a fresh question on any one of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, pay_words
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, is_natural, player_draws
from baccarat_gui.core.outcome import HANDS, Outcome, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.coaching import Answer
from baccarat_gui.training.examples import cards_of, deal_for, dealable_outcomes, six_cards, values_totalling
from baccarat_gui.training.questions import (
    STOOD,
    Question,
    banker_topic,
    chips_question,
    commission_question,
    commission_topic,
    draw_question,
    payout_question,
    total_question,
)
from baccarat_gui.training.road_questions import road_case, road_question_on, road_topics
from baccarat_gui.training.stakes import MOST_COLOURS, Level, highest, some_stake, stakes_by_colours

_NATURALS = [total for total in range(10) if is_natural(total)]
_DRAWING = [total for total in range(10) if player_draws(total)]
_STANDING = [total for total in range(10) if total not in _NATURALS + _DRAWING]
_TRIES = 50


class Setting(NamedTuple):
    """The table and the bet size that a drill's questions are about."""

    rules: Rules
    level: Level = Level.LOW


class Drill(NamedTuple):
    """One kind of practice: its topics, and how to ask and describe each."""

    name: str
    record: str  # drills that ask the same questions share a record of answers
    topics: Callable[[Setting], Mapping[str, float]]  # each with how often it is asked, all else being equal
    question: Callable[[str, Setting, Random], Question]
    case: Callable[[str, Rules], str]  # a topic in words
    has_levels: bool = False


def _total(topic: str, _: Setting, rng: Random) -> Question:
    count, wanted = map(int, topic.split(":"))
    start = wanted if count == 2 else rng.choice(_DRAWING)
    values = [*values_totalling(start, 2, rng), (wanted - start) % 10][:count]
    return total_question(tuple(cards_of(values, rng)))


def _total_case(topic: str, _: Rules) -> str:
    count, total = topic.split(":")
    return tr("{count} cards that make {total}", count=count, total=total)


def _draw_topics(_: Setting) -> dict[str, float]:
    """A third of real hands end on a natural, and there are far more of Banker's cases than of any other."""
    banker = [banker_topic(total, third) for total in BANKER_DRAWS_AGAINST for third in (None, *range(10))]
    return {"natural": 60, **{f"player:{total}": 4 for total in _DRAWING}, **dict.fromkeys(banker, 1)}


def _hard_topics(_: Setting) -> dict[str, float]:
    """The totals on which Banker's move depends on the third card."""
    hard = (total for total, against in BANKER_DRAWS_AGAINST.items() if 0 < len(against) < 10)
    return {banker_topic(total, third): 1 for total in hard for third in range(10)}


def _draw_case(topic: str, _: Rules) -> str:
    match topic.split(":"):
        case ["player", total]:
            return tr("{hand} has {total}", hand=Side.PLAYER.label, total=total)
        case ["banker", total, third] if third == STOOD:
            return tr("Banker {total} when Player stands", total=total)
        case ["banker", total, third]:
            return tr("Banker {total} against a third card of {third}", total=total, third=third)
    return tr("Natural")


def _draw(topic: str, _: Setting, rng: Random) -> Question:
    kind, *given = topic.split(":")
    third = None
    if kind == "natural":
        player, banker = rng.sample([rng.choice(_NATURALS), rng.randrange(10)], 2)
    elif kind == "player":
        player, banker = int(given[0]), rng.choice(_DRAWING + _STANDING)
    else:
        third = None if given[1] == STOOD else int(given[1])
        player, banker = rng.choice(_STANDING if third is None else _DRAWING), int(given[0])
    cards = six_cards((player, banker, third or 0, 0), rng)
    return draw_question(tuple(cards[0 : 3 if third is None else 5 : 2]), (cards[1], cards[3]))


@lru_cache(maxsize=4)
def _payout_cases(rules: Rules) -> dict[str, list[Outcome]]:
    """Every payout that can come up, and a Banker win that pushes, since that is easily paid by mistake."""
    cases = defaultdict(list)
    for bet in rules.bets:
        for outcome in dealable_outcomes(bet, rules):
            paid = pay(bet, outcome, rules)
            if paid > 0 or (paid == 0 and bet in HANDS and outcome.winner is not Side.TIE):
                cases[f"{bet}:{paid}"].append(outcome)
    return cases


def _payout(topic: str, setting: Setting, rng: Random) -> Question:
    bet, rules = topic.partition(":")[0], setting.rules
    # One colour of one deck holds only two of a rank, so now and then a case must be drawn again.
    tries = (deal_for(rng.choice(_payout_cases(rules)[topic]), rng) for _ in range(_TRIES))
    dealt = next((each for each in tries if max(Counter(each.cards).values()) <= rules.decks), None)
    dealt = dealt or deal_for(_payout_cases(rules)[topic][0], rng)
    return payout_question(bet, some_stake(bet, rules, setting.level, rng), dealt, rules)


def _payout_case(topic: str, rules: Rules) -> str:
    bet, _, paid = topic.partition(":")
    return f"{bet_name(bet, rules)} · {pay_words(Fraction(paid))}"


def _with_commission(rules: Rules) -> Rules:
    """A dealer needs it for other tables, even if this one takes none."""
    usual = Rules()
    return (
        rules if rules.commission_taken else replace(rules, banker=usual.banker, commission=usual.commission)
    )


def _commission_cases(setting: Setting) -> dict[str, list[int]]:
    stakes = stakes_by_colours(Side.BANKER, *setting).values()
    return {commission_topic(same[0], setting.rules): same for same in stakes}


def _commission(topic: str, setting: Setting, rng: Random) -> Question:
    return commission_question(rng.choice(_commission_cases(setting)[topic]), _with_commission(setting.rules))


def _colours_text(count: str) -> str:
    return (tr("One colour"), tr("Two colours"), tr("Three colours or more"))[int(count) - 1]


def level_text(level: Level, rules: Rules) -> str:
    return tr("Up to {amount}", amount=rules.money(highest(Side.BANKER, rules, level)))


def _commission_case(topic: str, rules: Rules) -> str:
    level, colours = topic.split(":")
    return f"{level_text(Level[level.upper()], rules)} · {_colours_text(colours)}"


def _chips_in_play(setting: Setting) -> list[int]:
    top, rack = highest(Side.BANKER, *setting), setting.rules.rack
    return list(rack[: max(sum(chip < top for chip in rack), 2)][-4:])


def _chip_topics(setting: Setting) -> dict[str, float]:
    most = min(len(_chips_in_play(setting)), MOST_COLOURS)
    return {f"{colours}:{height}": 1 for colours in range(1, most + 1) for height in ("short", "tall")}


def _chips(topic: str, setting: Setting, rng: Random) -> Question:
    (colours, height), chips = topic.split(":"), _chips_in_play(setting)
    count = rng.randint(MOST_COLOURS, len(chips)) if int(colours) == MOST_COLOURS else int(colours)
    counts = [rng.randint(1 + (count == 1), 5) for _ in range(count)]
    if height == "tall":
        counts[rng.randrange(count)] = rng.randint(6, 20)
    pieces = sorted(rng.sample(chips, count), reverse=True)
    return chips_question(tuple(zip(pieces, counts, strict=True)), setting.rules)


def _chips_case(topic: str, _: Rules) -> str:
    colours, height = topic.split(":")
    return f"{_colours_text(colours)} · {tr('Tall stacks') if height == 'tall' else tr('Short stacks')}"


DRILLS = {
    "totals": Drill(
        translatable("Totals"),
        "totals",
        lambda _: {f"{count}:{total}": 1 for count in (2, 3) for total in range(10)},
        _total,
        _total_case,
    ),
    "draws": Drill(translatable("Who draws"), "draws", _draw_topics, _draw, _draw_case),
    "hard-draws": Drill(translatable("Banker's third card"), "draws", _hard_topics, _draw, _draw_case),
    "chips": Drill(translatable("Reading chips"), "chips", _chip_topics, _chips, _chips_case, True),
    "commission": Drill(
        translatable("Commission"),
        "commission",
        lambda setting: {topic: len(same) ** 0.5 for topic, same in _commission_cases(setting).items()},
        _commission,
        _commission_case,
        True,
    ),
    "payouts": Drill(
        translatable("Payouts"),
        "payouts",
        lambda setting: dict.fromkeys(_payout_cases(setting.rules), 1),
        _payout,
        _payout_case,
        True,
    ),
    "roads": Drill(
        translatable("Reading the roads"),
        "roads",
        lambda _: dict.fromkeys(road_topics(), 1),
        lambda topic, _, rng: road_question_on(topic, rng),
        lambda topic, _: road_case(topic),
    ),
}


def answers_to(drill: Drill, answers: Sequence[Answer], rules: Rules) -> list[Answer]:
    """The answers whose topics this drill can ask at this table, at any level."""
    if not answers:
        return []  # working out the topics is slow
    topics = {topic for level in Level for topic in drill.topics(Setting(rules, level))}
    return [each for each in answers if each.topic in topics]
