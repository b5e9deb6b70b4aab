"""Systems for tests."""

from fractions import Fraction

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import Derived
from baccarat_gui.systems.picks import Count, Echo, Fixed, Patterns, Road, Streak, Switch, Template
from baccarat_gui.systems.staking import PLANS, Labouchere, Ladder, Percent, Step
from baccarat_gui.systems.system import System


def standard(plan, bet="banker"):
    return System(plan, Fixed(bet), PLANS[plan])


def _random_pick(rng, rules):
    def letters(most):
        return "".join(rng.choices("PB", k=rng.randint(1, most)))

    either, few, bet = rng.random() < 0.5, rng.randint(1, 4), rng.choice(rules.bets)
    tags = tuple(Fraction(rng.randint(-300, 300), 100) for _ in range(10))
    return rng.choice(
        (
            Fixed(bet),
            Switch(rng.choice(HANDS), few),
            Echo(rng.choice((few, 30)), either),
            Streak(few, either),
            Template(letters(9)),
            Patterns(tuple({letters(5): rng.choice([*Side, None]) for _ in range(8)}.items())),
            Road(rng.choice(list(Derived)), either),
            Count(bet, tags, Fraction(rng.randint(-300, 300), 100)),
        )
    )


def _random_staking(rng):
    size = rng.randint(1, 6)
    steps = (Step(rng.randint(0, 9), rng.randrange(size), rng.randrange(size)) for _ in range(size))
    return rng.choice(
        (
            rng.choice(list(PLANS.values())),
            rng.choice(list(PLANS.values())),
            Ladder(tuple(steps)),
            Labouchere(tuple(rng.choices(range(1, 5), k=size))),
            Percent(Fraction(rng.randint(1, 1500), 100)),
        )
    )


def random_system(rng, rules):
    """Any pick with any staking and stops, drawn again until nothing is wrong with it."""
    stops = (rng.choice((0, 0, rng.randint(10, 500) * 100)) for _ in range(2))
    system = System('Ann\'s "best" 路 👩\u200d🎨', _random_pick(rng, rules), _random_staking(rng), *stops)
    return random_system(rng, rules) if any(system.problems()) else system
