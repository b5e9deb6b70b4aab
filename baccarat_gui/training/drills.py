"""The drills. Each one lists its topics, makes a fresh question on any of them, and puts a topic in words.

A topic is one case that the learner should know, such as Banker's 4 against a third card of 3. It is a short
text with colons between its parts, and `questions` gives the form of each.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, payout_words
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, is_natural, player_draws
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS, Outcome, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.bet_sizes import (
    MOST_COLOURS,
    BetSizeLevel,
    largest_stake_at,
    random_stake,
    stakes_by_colours,
)
from baccarat_gui.training.examples import (
    cards_of,
    deal_for,
    dealable_outcomes,
    six_cards,
    two_values_totalling,
)
from baccarat_gui.training.performance import SavedAnswer
from baccarat_gui.training.questions import (
    STOOD,
    TALLEST_SHORT_STACK,
    ExerciseQuestion,
    banker_topic,
    chips_question,
    commission_question,
    commission_topic,
    draw_question,
    payout_question,
    total_question,
)
from baccarat_gui.training.road_questions import describe_road_topic, road_question_on, road_topics

_DIGITS = range(10)  # every value of a card, and every total of a hand
# Player's two-card totals, by what Player does with them.
_NATURAL_TOTALS = [total for total in _DIGITS if is_natural(total)]
_DRAWING_TOTALS = [total for total in _DIGITS if player_draws(total)]
_STANDING_TOTALS = [total for total in _DIGITS if total not in _NATURAL_TOTALS + _DRAWING_TOTALS]

# A third of real hands end on a natural, and Banker has far more topics than Player. These weights, against
# 1 for each of Banker's topics, make up for that.
_NATURAL_WEIGHT = 60
_PLAYER_DRAWS_WEIGHT = 4

_DEALING_ATTEMPTS = 50
_TALLEST_STACK = 20  # chips
_FEWEST_CHIPS_IN_PLAY = 2  # denominations
_MOST_CHIPS_IN_PLAY = 4


class DrillSetup(NamedTuple):
    """The table and the bet size that a drill's questions are about."""

    rules: Rules
    level: BetSizeLevel = BetSizeLevel.LOW


class Drill(NamedTuple):
    """One kind of practice: its topics, and how to ask and describe each."""

    name: str  # not yet translated
    record_name: str  # the name under which answers are stored; drills that ask the same questions share it
    topic_weights: Callable[
        [DrillSetup], Mapping[str, float]
    ]  # how often to ask each, before any answers are known
    make_question: Callable[[str, DrillSetup, Random], ExerciseQuestion]  # makes a random question on a topic
    describe_topic: Callable[[str, Rules], str]  # puts a topic in words
    has_levels: bool = False  # whether the learner chooses a bet size


# Totals


def _total_topics(_: DrillSetup) -> dict[str, float]:
    return {f"{card_count}:{total}": 1 for card_count in (2, 3) for total in _DIGITS}


def _make_total_question(topic: str, _: DrillSetup, rng: Random) -> ExerciseQuestion:
    card_count, total = map(int, topic.split(":"))
    if card_count == 2:
        values = list(two_values_totalling(total, rng))
    else:
        # The first two cards are ones on which a hand could really have drawn.
        two_card_total = rng.choice(_DRAWING_TOTALS)
        third_value = (total - two_card_total) % 10
        values = [*two_values_totalling(two_card_total, rng), third_value]
    return total_question(tuple(cards_of(values, rng)))


def _describe_total_topic(topic: str, _: Rules) -> str:
    card_count, total = topic.split(":")
    return tr("{count} cards that make {total}", count=card_count, total=total)


# Who draws


def _draw_topics(_: DrillSetup) -> dict[str, float]:
    weights: dict[str, float] = {"natural": _NATURAL_WEIGHT}
    for player_total in _DRAWING_TOTALS:
        weights[f"player:{player_total}"] = _PLAYER_DRAWS_WEIGHT
    for banker_total in BANKER_DRAWS_AGAINST:
        for player_third in (None, *_DIGITS):
            weights[banker_topic(banker_total, player_third)] = 1
    return weights


def _hard_draw_topics(_: DrillSetup) -> dict[str, float]:
    """Return only the topics for the totals on which Banker's move depends on Player's third card."""
    weights: dict[str, float] = {}
    for banker_total, draws_against in BANKER_DRAWS_AGAINST.items():
        if 0 < len(draws_against) < len(_DIGITS):
            for player_third in _DIGITS:
                weights[banker_topic(banker_total, player_third)] = 1
    return weights


def _make_draw_question(topic: str, _: DrillSetup, rng: Random) -> ExerciseQuestion:
    """Choose two-card totals that fit the topic, and then cards that make them."""
    player_third = None
    match topic.split(":"):
        case ["player", total]:
            player_total = int(total)
            banker_total = rng.choice(_DRAWING_TOTALS + _STANDING_TOTALS)
        case ["banker", total, third] if third == STOOD:
            player_total = rng.choice(_STANDING_TOTALS)
            banker_total = int(total)
        case ["banker", total, third]:
            player_total = rng.choice(_DRAWING_TOTALS)
            banker_total = int(total)
            player_third = int(third)
        case _:  # a natural, which either side may hold
            totals = [rng.choice(_NATURAL_TOTALS), rng.randrange(10)]
            player_total, banker_total = rng.sample(totals, 2)

    cards = six_cards(player_total, banker_total, fifth_value=player_third or 0, sixth_value=0, rng=rng)
    player = [cards[0], cards[2]]
    banker = [cards[1], cards[3]]
    if player_third is not None:
        player.append(cards[4])
    return draw_question(tuple(player), tuple(banker))


def _describe_draw_topic(topic: str, _: Rules) -> str:
    match topic.split(":"):
        case ["player", total]:
            return tr("{hand} has {total}", hand=Side.PLAYER.label, total=total)
        case ["banker", total, third] if third == STOOD:
            return tr("Banker {total} when Player stands", total=total)
        case ["banker", total, third]:
            return tr("Banker {total} against a third card of {third}", total=total, third=third)
    return tr("Natural")


# Reading chips


def _chips_in_play(setup: DrillSetup) -> list[int]:
    """Return the largest few denominations that are below the largest bet, in cents and smallest first."""
    rack = setup.rules.rack
    largest_bet_size = largest_stake_at(Side.BANKER, setup.rules, setup.level)
    chips = [chip for chip in rack if chip < largest_bet_size]
    if len(chips) < _FEWEST_CHIPS_IN_PLAY:
        return list(rack[:_FEWEST_CHIPS_IN_PLAY])
    return chips[-_MOST_CHIPS_IN_PLAY:]


def _chips_topics(setup: DrillSetup) -> dict[str, float]:
    max_colours = min(len(_chips_in_play(setup)), MOST_COLOURS)
    return {f"{colours}:{height}": 1 for colours in range(1, max_colours + 1) for height in ("short", "tall")}


def _make_chips_question(topic: str, setup: DrillSetup, rng: Random) -> ExerciseQuestion:
    """Choose how many stacks there are, how tall each is, and then which chips they hold."""
    colours, height = topic.split(":")
    chips = _chips_in_play(setup)
    stack_count = int(colours)
    if stack_count == MOST_COLOURS:  # which stands for that many or more
        stack_count = rng.randint(MOST_COLOURS, len(chips))

    shortest = 2 if stack_count == 1 else 1  # a single chip leaves nothing to count
    heights = [rng.randint(shortest, TALLEST_SHORT_STACK) for _ in range(stack_count)]
    if height == "tall":
        tall_height = rng.randint(TALLEST_SHORT_STACK + 1, _TALLEST_STACK)
        heights[rng.randrange(stack_count)] = tall_height

    denominations = sorted(rng.sample(chips, stack_count), reverse=True)
    stacks = tuple(zip(denominations, heights, strict=True))
    return chips_question(stacks, setup.rules)


def _colours_text(colours: str) -> str:
    texts = {"1": tr("One colour"), "2": tr("Two colours"), "3": tr("Three colours or more")}
    return texts[colours]


def _describe_chips_topic(topic: str, _: Rules) -> str:
    colours, height = topic.split(":")
    height_text = tr("Tall stacks") if height == "tall" else tr("Short stacks")
    return f"{_colours_text(colours)} · {height_text}"


# Commission


def _stakes_by_commission_topic(setup: DrillSetup) -> dict[str, list[int]]:
    groups = stakes_by_colours(Side.BANKER, setup.rules, setup.level).values()
    return {commission_topic(stakes[0], setup.rules): stakes for stakes in groups}


def _commission_topics(setup: DrillSetup) -> dict[str, float]:
    """Weigh each topic by the square root of its number of bet sizes, so that a small one comes up too."""
    return {topic: len(stakes) ** 0.5 for topic, stakes in _stakes_by_commission_topic(setup).items()}


def _with_commission(rules: Rules) -> Rules:
    """Give the usual commission to a table that takes none, because a dealer needs it at other tables."""
    if rules.commission_taken:
        return rules
    usual_rules = Rules()
    return replace(rules, banker=usual_rules.banker, commission=usual_rules.commission)


def _make_commission_question(topic: str, setup: DrillSetup, rng: Random) -> ExerciseQuestion:
    stake = rng.choice(_stakes_by_commission_topic(setup)[topic])
    return commission_question(stake, _with_commission(setup.rules))


def level_text(level: BetSizeLevel, rules: Rules) -> str:
    """Return a level of bet sizes in words, such as "Up to $100"."""
    return tr("Up to {amount}", amount=rules.money(largest_stake_at(Side.BANKER, rules, level)))


def _describe_commission_topic(topic: str, rules: Rules) -> str:
    level_name, colours = topic.split(":")
    level = BetSizeLevel[level_name.upper()]
    return f"{level_text(level, rules)} · {_colours_text(colours)}"


# Payouts


@lru_cache(maxsize=4)
def _outcomes_by_payout_topic(rules: Rules) -> dict[str, list[Outcome]]:
    """Return the outcomes that give each payout at this table.

    A Banker win that only returns the bet (a push) is included, because it is easily paid by mistake.
    """
    outcomes = defaultdict(list)
    for bet in rules.bets:
        for outcome in dealable_outcomes(bet, rules):
            payout_ratio = pay(bet, outcome, rules)
            pushes_without_tie = payout_ratio == 0 and bet in HANDS and outcome.winner is not Side.TIE
            if payout_ratio > 0 or pushes_without_tie:
                outcomes[f"{bet}:{payout_ratio}"].append(outcome)
    return outcomes


def _payout_topics(setup: DrillSetup) -> dict[str, float]:
    return dict.fromkeys(_outcomes_by_payout_topic(setup.rules), 1)


def _deal_one_of(outcomes: Sequence[Outcome], decks: int, rng: Random) -> Deal:
    """Make a deal with one of these outcomes, from cards that a shoe of this many decks holds.

    One colour of one deck has only two cards of a rank, so an attempt sometimes has to be thrown away.
    """
    for _ in range(_DEALING_ATTEMPTS):
        dealt = deal_for(rng.choice(outcomes), rng)
        copies_of_one_card = max(Counter(dealt.cards).values())
        if copies_of_one_card <= decks:
            return dealt
    return deal_for(outcomes[0], rng)


def _make_payout_question(topic: str, setup: DrillSetup, rng: Random) -> ExerciseQuestion:
    rules = setup.rules
    bet = topic.partition(":")[0]
    dealt = _deal_one_of(_outcomes_by_payout_topic(rules)[topic], rules.decks, rng)
    stake = random_stake(bet, rules, setup.level, rng)
    return payout_question(bet, stake, dealt, rules)


def _describe_payout_topic(topic: str, rules: Rules) -> str:
    bet, _, payout_ratio = topic.partition(":")
    return f"{bet_name(bet, rules)} · {payout_words(Fraction(payout_ratio))}"


# The keys are stored with best scores, so they must not change.
DRILLS = {
    "totals": Drill(
        name=translatable("Totals"),
        record_name="totals",
        topic_weights=_total_topics,
        make_question=_make_total_question,
        describe_topic=_describe_total_topic,
    ),
    "draws": Drill(
        name=translatable("Who draws"),
        record_name="draws",
        topic_weights=_draw_topics,
        make_question=_make_draw_question,
        describe_topic=_describe_draw_topic,
    ),
    "hard-draws": Drill(
        name=translatable("Banker's third card"),
        record_name="draws",
        topic_weights=_hard_draw_topics,
        make_question=_make_draw_question,
        describe_topic=_describe_draw_topic,
    ),
    "chips": Drill(
        name=translatable("Reading chips"),
        record_name="chips",
        topic_weights=_chips_topics,
        make_question=_make_chips_question,
        describe_topic=_describe_chips_topic,
        has_levels=True,
    ),
    "commission": Drill(
        name=translatable("Commission"),
        record_name="commission",
        topic_weights=_commission_topics,
        make_question=_make_commission_question,
        describe_topic=_describe_commission_topic,
        has_levels=True,
    ),
    "payouts": Drill(
        name=translatable("Payouts"),
        record_name="payouts",
        topic_weights=_payout_topics,
        make_question=_make_payout_question,
        describe_topic=_describe_payout_topic,
        has_levels=True,
    ),
    # The roads are the same at every table.
    "roads": Drill(
        name=translatable("Reading the roads"),
        record_name="roads",
        topic_weights=lambda _setup: dict.fromkeys(road_topics(), 1),
        make_question=lambda topic, _setup, rng: road_question_on(topic, rng),
        describe_topic=lambda topic, _rules: describe_road_topic(topic),
    ),
}


def answers_for_drill(drill: Drill, answers: Sequence[SavedAnswer], rules: Rules) -> list[SavedAnswer]:
    """Return only the answers whose topics this drill can ask at this table, at any level."""
    if not answers:
        return []  # working out the topics is slow
    topics: set[str] = set()
    for level in BetSizeLevel:
        topics.update(drill.topic_weights(DrillSetup(rules, level)))
    return [answer for answer in answers if answer.topic in topics]
