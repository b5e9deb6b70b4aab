"""Systems for tests."""

from fractions import Fraction

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.systems.pick_fields import (
    BetField,
    ChoiceField,
    DecimalField,
    HandField,
    LettersField,
    PatternsField,
    TagsField,
    WholeNumberField,
)
from baccarat_gui.systems.picks import FixedPick, all_picks
from baccarat_gui.systems.staking import PLANS, Labouchere, Ladder, LadderStep, PercentPlan
from baccarat_gui.systems.system import System


def standard(plan, bet="banker"):
    return System(plan, FixedPick(bet), PLANS[plan])


def _random_letters(rng, max_length):
    return "".join(rng.choices("PB", k=rng.randint(1, max_length)))


def _random_decimal(rng, minimum, maximum):
    """Stay near 0, where a count often gives a bet."""
    centre = min(max(0, minimum), maximum)
    return Fraction(rng.randint(max(minimum, centre - 3) * 100, min(maximum, centre + 3) * 100), 100)


def _random_value(field, rng, rules):
    """Most values are small, because a pick that waits for something rare is hardly tested."""
    match field:
        case BetField():
            return rng.choice(rules.bets)
        case HandField():
            return rng.choice(HANDS)
        case ChoiceField():
            return rng.choice(field.options).value
        case WholeNumberField():
            small = range(field.minimum, min(field.minimum + 4, field.maximum))
            return rng.choice([*small, field.maximum])
        case DecimalField():
            return _random_decimal(rng, field.minimum, field.maximum)
        case LettersField():
            return _random_letters(rng, min(9, field.max_length))
        case PatternsField():
            patterns = [_random_letters(rng, min(5, field.max_length)) for _ in range(8)]
            return tuple({letters: rng.choice([*Side, None]) for letters in patterns}.items())
        case TagsField():
            return tuple(_random_decimal(rng, -field.limit, field.limit) for _ in range(field.TAG_COUNT))
    raise TypeError(f"_random_value has no case for {type(field).__name__}")


def random_pick(pick_type, rng, rules):
    """A pick of this class, with a random value in each field. It may break a limit."""
    return pick_type.from_values(
        {field.attribute: _random_value(field, rng, rules) for field in pick_type.FIELDS}
    )


def _random_staking(rng):
    size = rng.randint(1, 6)
    steps = (LadderStep(rng.randint(0, 9), rng.randrange(size), rng.randrange(size)) for _ in range(size))
    return rng.choice(
        (
            rng.choice(list(PLANS.values())),
            rng.choice(list(PLANS.values())),
            Ladder(tuple(steps)),
            Labouchere(tuple(rng.choices(range(1, 5), k=size))),
            PercentPlan(Fraction(rng.randint(1, 1500), 100)),
        )
    )


def random_system(rng, rules):
    """Any pick with any staking and stops, drawn again until nothing is wrong with it."""
    stops = (rng.choice((0, 0, rng.randint(10, 500) * 100)) for _ in range(2))
    pick = random_pick(rng.choice(all_picks()), rng, rules)
    system = System('Ann\'s "best" 路 👩\u200d🎨', pick, _random_staking(rng), *stops)
    return random_system(rng, rules) if any(system.problems()) else system
