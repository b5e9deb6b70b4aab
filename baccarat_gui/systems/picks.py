"""The picks. A pick is the part of a betting system that says what to bet on.

Each pick is one class here, with its rule, its wording, its fields and its keys in a system file. The file's
reader and writer, the checks and the lab's builder all work from that class. Each pick also has a twin in
`analysis/pickers.py`, which applies the same rule to thousands of trips at once.

A pick ignores ties and sees only the current shoe. A hand that Player or Banker won is called a decision.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import groupby
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import HANDS, SIDE_OF_LETTER, Side
from baccarat_gui.core.roads import DerivedRoad, next_of_streak_is_red
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.systems.pick_fields import (
    BetField,
    ChoiceField,
    DecimalField,
    FieldOption,
    FileKeys,
    HandField,
    LettersField,
    PatternAnswers,
    PatternsField,
    PickField,
    TagsField,
    WholeNumberField,
)

# The card values, in the order in which a count's tags are written: ace to nine, then ten, which is worth 0.
TAGGED_VALUES = (*range(1, 10), 0)
MAX_TAG = 100
MAX_TRUE_COUNT = 200
MAX_LOOK_BACK = 30  # losses, hands ago or wins in a row
_MAX_PATTERNS_SPELT_OUT = 3


class SeenShoe(Struct, frozen=True):
    """What a bettor has seen of the current shoe."""

    decks: int
    decisions: str = ""  # the winners so far as P and B, oldest first, without ties
    cards_seen: tuple[int, ...] = (0,) * len(TAGGED_VALUES)  # how many cards have been seen, by card value

    def after_cards(self, cards: Iterable[Card]) -> "SeenShoe":
        """Return what the bettor knows after also seeing these cards."""
        seen = list(self.cards_seen)
        for card in cards:
            seen[card.value] += 1
        return replace(self, cards_seen=tuple(seen))

    def after_hand(self, result: Result) -> "SeenShoe":
        """Return what the bettor knows after one more hand. A recorded hand may have no cards."""
        letter = result.winner.letter if result.winner in HANDS else ""
        shoe = replace(self, decisions=self.decisions + letter)
        if result.deal:
            return shoe.after_cards(result.deal.player + result.deal.banker)
        return shoe

    @property
    def decks_unseen(self) -> Fraction:
        return self.decks - Fraction(sum(self.cards_seen), len(DECK))

    def winner(self, decisions_ago: int) -> Side:
        """Return the winner of an earlier decision, where 1 is the latest."""
        return SIDE_OF_LETTER[self.decisions[-decisions_ago]]


class Pick(Struct, frozen=True):
    """A rule for what to bet on. Every direct subclass is offered in system files and in the builder.

    A subclass lists its attributes as a dataclass would. It sets the four constants below, and writes the
    abstract methods.
    """

    TITLE: ClassVar[str]  # its name in the builder's list; mark it with `translatable`
    # The builder's sentence, with a {placeholder} for each field; also translatable. Wrap a long one with \n.
    SENTENCE: ClassVar[str]
    FIELDS: ClassVar[tuple[PickField, ...]]  # one for each attribute
    FILE_KEYS: ClassVar[tuple[FileKeys, ...]]  # each way of writing it in a system file

    # A pick that looks at the cards, and not only at who won, sets this to True.
    COUNTS_CARDS: ClassVar[bool] = False

    @abstractmethod
    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        """Return the id of the bet to place on the next hand, or None to wait.

        `memory` is all that a pick carries from shoe to shoe. It starts at 0, and `memory_after` changes it.
        """

    @abstractmethod
    def describe(self, rules: Rules) -> str:
        """Return the pick in complete sentences. `rules` give the table's names for its bets."""

    @property
    def bets(self) -> tuple[str, ...]:
        """The id of every bet that the pick may place. For most picks, these are Player and Banker."""
        return tuple(side.value for side in HANDS)

    def memory_after(self, memory: int, *, won: bool) -> int:
        """Return the memory after a bet that won or lost. A push leaves it as it is."""
        return memory

    @classmethod
    def field(cls, attribute: str) -> PickField:
        """Return the field that declares an attribute."""
        return {field.attribute: field for field in cls.FIELDS}[attribute]

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "Pick":
        """Make a pick from the value of each attribute. A value of the wrong kind raises ValueError."""
        return cls(**{field.attribute: field.convert(values[field.attribute]) for field in cls.FIELDS})

    @classmethod
    def with_defaults(cls) -> "Pick":
        """Make the pick with which the builder starts."""
        return cls.from_values({field.attribute: field.default for field in cls.FIELDS})

    @property
    def file_keys(self) -> FileKeys:
        """The keys with which this pick is written: the first set whose implied values it has."""
        for keys in self.FILE_KEYS:
            if all(getattr(self, attribute) == value for attribute, value in keys.implied.items()):
                return keys
        raise LookupError(f"None of the FILE_KEYS suits {self}")

    def problems(self) -> Iterator[tuple[str, str]]:
        """Give the file key and a message for each value that breaks its limits."""
        for key, attribute in self.file_keys.attributes.items():
            for message in self.field(attribute).problems(getattr(self, attribute)):
                yield key, message


def all_picks() -> list[type[Pick]]:
    """Return the class of every pick, in the order of this file. The builder lists them in that order."""
    return Pick.__subclasses__()


def _bet_field(default: str) -> BetField:
    return BetField(attribute="bet", placeholder="bet", label=translatable("Bet"), default=default)


def _how_many_field(attribute: str, default: int) -> WholeNumberField:
    """Declare a number of hands, which goes at {count} in the sentence."""
    return WholeNumberField(
        attribute=attribute,
        placeholder="count",
        label=translatable("How many"),
        default=default,
        minimum=1,
        maximum=MAX_LOOK_BACK,
    )


def _with_or_against_field(attribute: str) -> ChoiceField:
    """Declare a choice of "Bet with" (True) or "Bet against" (False), which goes at {way} in the sentence."""
    return ChoiceField(
        attribute=attribute,
        placeholder="way",
        label=translatable("Which side"),
        default=True,
        options=(
            FieldOption(value=True, word="with", label=translatable("Bet with")),
            FieldOption(value=False, word="against", label=translatable("Bet against")),
        ),
    )


def _bet_with_or_against(side: Side, *, with_side: bool) -> str:
    return side.value if with_side else side.other.value


def _describe_last_winner(*, with_side: bool) -> str:
    if with_side:
        return tr("Bet on the side that won last.")
    return tr("Bet against the side that won last.")


class FixedPick(Pick, frozen=True):
    """Place the same bet on every hand."""

    bet: str

    TITLE = translatable("Always the same")
    SENTENCE = translatable("Bet on {bet} every hand.")
    FIELDS = (_bet_field(default=Side.BANKER.value),)
    FILE_KEYS = (FileKeys({"bet": "bet"}),)

    @property
    def bets(self) -> tuple[str, ...]:
        return (self.bet,)

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str:
        return self.bet

    def describe(self, rules: Rules) -> str:
        return tr("Bet on {bet}.", bet=bet_name(self.bet, rules))


class SwitchPick(Pick, frozen=True):
    """Start on one side, and switch sides after a number of losses in a row.

    The memory is the number of losses in a row on the current side, plus `losses` while on the second side.
    """

    first_side: Side
    losses: int

    TITLE = translatable("Switch after losses")
    SENTENCE = translatable("Start on {hand} and switch sides when your losing streak reaches {count}")
    FIELDS = (
        HandField(
            attribute="first_side",
            placeholder="hand",
            label=translatable("Bet"),
            default=Side.BANKER,
            refusal=translatable("A system can switch only between player and banker"),
        ),
        _how_many_field("losses", default=2),
    )
    FILE_KEYS = (FileKeys({"bet": "first_side", "switch_after": "losses"}),)

    def side_for(self, memory: int) -> Side:
        return self.first_side if memory < self.losses else self.first_side.other

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str:
        return self.side_for(memory).value

    def memory_after(self, memory: int, *, won: bool) -> int:
        if won:
            losses_in_a_row = memory % self.losses
            return memory - losses_in_a_row
        return (memory + 1) % (2 * self.losses)

    def describe(self, rules: Rules) -> str:
        return tr_plural(
            "Start on {hand}, and switch sides after {count} loss.",
            "Start on {hand}, and switch sides after {count} losses in a row.",
            self.losses,
            hand=self.first_side.label,
        )


class EchoPick(Pick, frozen=True):
    """Bet with or against the winner of an earlier decision, where 1 is the latest."""

    decisions_ago: int
    same: bool

    TITLE = translatable("An earlier winner")
    SENTENCE = translatable(
        "{way} the winner of an earlier hand.\n"
        "Count back {count} to find it, where 1 is the last hand. Ties do not count."
    )
    FIELDS = (_with_or_against_field("same"), _how_many_field("decisions_ago", default=1))
    FILE_KEYS = (
        FileKeys({"same_as": "decisions_ago"}, implied={"same": True}),
        FileKeys({"opposite_to": "decisions_ago"}, implied={"same": False}),
    )

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        if len(shoe.decisions) < self.decisions_ago:
            return None
        return _bet_with_or_against(shoe.winner(self.decisions_ago), with_side=self.same)

    def describe(self, rules: Rules) -> str:
        if self.decisions_ago == 1:
            return _describe_last_winner(with_side=self.same)
        if self.same:
            return tr_plural(
                "Bet on the side that won {count} hand ago, not counting ties.",
                "Bet on the side that won {count} hands ago, not counting ties.",
                self.decisions_ago,
            )
        return tr_plural(
            "Bet against the side that won {count} hand ago, not counting ties.",
            "Bet against the side that won {count} hands ago, not counting ties.",
            self.decisions_ago,
        )


class StreakPick(Pick, frozen=True):
    """Bet with or against a side that has won at least `length` decisions in a row."""

    length: int
    follows: bool

    TITLE = translatable("A streak")
    SENTENCE = translatable("{way} a streak of {count} or more. If there is none, do not bet.")
    FIELDS = (_with_or_against_field("follows"), _how_many_field("length", default=3))
    FILE_KEYS = (
        FileKeys({"follow_streak": "length"}, implied={"follows": True}),
        FileKeys({"oppose_streak": "length"}, implied={"follows": False}),
    )

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        for side in HANDS:
            if shoe.decisions.endswith(side.letter * self.length):
                return _bet_with_or_against(side, with_side=self.follows)
        return None

    def describe(self, rules: Rules) -> str:
        if self.length == 1:
            return _describe_last_winner(with_side=self.follows)
        if self.follows:
            return tr("Bet on a side that has won {count} or more in a row.", count=self.length)
        return tr("Bet against a side that has won {count} or more in a row.", count=self.length)


class TemplatePick(Pick, frozen=True):
    """Bet on Player and Banker in a fixed order, which repeats, and which starts again with each shoe."""

    letters: str

    TITLE = translatable("A fixed order")
    SENTENCE = translatable(
        "Bet in the order {letters}\nP is Player and B is Banker. The order starts again with each shoe."
    )
    FIELDS = (
        LettersField(
            attribute="letters", placeholder="letters", label=TITLE, default="PBPPBB", max_length=100
        ),
    )
    FILE_KEYS = (FileKeys({"template": "letters"}),)

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str:
        letter = self.letters[len(shoe.decisions) % len(self.letters)]
        return SIDE_OF_LETTER[letter].value

    def describe(self, rules: Rules) -> str:
        return tr("Bet in the order {letters}, where P is Player and B is Banker.", letters=self.letters)


class PatternsPick(Pick, frozen=True):
    """Place the bet that is listed for the longest pattern that matches the latest decisions."""

    answers: PatternAnswers

    TITLE = translatable("Patterns")
    SENTENCE = translatable(
        "Use the patterns {patterns}\n"
        "PP = B means that after two Player wins, you bet on Banker.\n"
        "The longest pattern that matches is used. If none matches, do not bet."
    )
    FIELDS = (
        PatternsField(
            attribute="answers",
            placeholder="patterns",
            label=TITLE,
            default=(("PP", Side.BANKER), ("BPP", Side.PLAYER)),
            max_patterns=1024,
            max_length=16,
        ),
    )
    FILE_KEYS = (FileKeys({"patterns": "answers"}),)

    @property
    def bets(self) -> tuple[str, ...]:
        sides_used = set(dict(self.answers).values())
        return tuple(side.value for side in Side if side in sides_used)

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        longest_match = 0
        bet = None
        for letters, side in self.answers:
            if len(letters) > longest_match and shoe.decisions.endswith(letters):
                longest_match = len(letters)
                bet = side.value if side else None
        return bet

    def describe(self, rules: Rules) -> str:
        if len(self.answers) > _MAX_PATTERNS_SPELT_OUT:
            return tr_plural(
                "Choose the bet from a list of {count} pattern.",
                "Choose the bet from a list of {count} patterns.",
                len(self.answers),
            )
        sentences = []
        for letters, side in self.answers:
            if side:
                sentences.append(tr("After {letters}, bet on {bet}.", letters=letters, bet=side.label))
            else:
                sentences.append(tr("After {letters}, do not bet.", letters=letters))
        return " ".join(sentences)


class RoadPick(Pick, frozen=True):
    """Bet on the side whose win would add a red mark, or a blue one, to a derived road.

    A derived road is a scoreboard that shows red when the shoe's streaks repeat, and blue when they do not.
    """

    road: DerivedRoad
    red: bool

    TITLE = translatable("A derived road")
    SENTENCE = translatable("Bet on the side whose win would add a {colour} mark to the {road}")
    FIELDS = (
        ChoiceField(
            attribute="road",
            placeholder="road",
            label=TITLE,
            default=DerivedRoad.BIG_EYE,
            options=(
                FieldOption(value=DerivedRoad.BIG_EYE, word="big_eye", label=translatable("Big eye boy")),
                FieldOption(value=DerivedRoad.SMALL, word="small", label=translatable("Small road")),
                FieldOption(
                    value=DerivedRoad.COCKROACH, word="cockroach", label=translatable("Cockroach pig")
                ),
            ),
            optional_endings=("boy", "road", "pig"),
        ),
        ChoiceField(
            attribute="red",
            placeholder="colour",
            label=translatable("Colour"),
            default=True,
            options=(
                FieldOption(value=True, word="red", label=translatable("red")),
                FieldOption(value=False, word="blue", label=translatable("blue")),
            ),
        ),
    )
    FILE_KEYS = (FileKeys({"road": "road", "colour": "red"}),)

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        streak_lengths = [len(list(streak)) for _, streak in groupby(shoe.decisions)]
        red_if_streak_continues = next_of_streak_is_red(streak_lengths, self.road)
        if red_if_streak_continues is None:
            return None
        return _bet_with_or_against(shoe.winner(1), with_side=red_if_streak_continues == self.red)

    def describe(self, rules: Rules) -> str:
        if self.red:
            return tr("Bet on the side whose win would add a red mark to the {road}.", road=self.road.label)
        return tr("Bet on the side whose win would add a blue mark to the {road}.", road=self.road.label)


class CountPick(Pick, frozen=True):
    """Count cards, and place one bet whenever the true count is high enough.

    Each card that is seen adds its tag to the running count. The true count is the running count for each
    deck that is still unseen.
    """

    bet: str
    tags: tuple[Fraction, ...]  # in the order of TAGGED_VALUES
    true_count: Fraction  # the lowest at which to bet

    TITLE = translatable("A card count")
    SENTENCE = translatable(
        "Bet on {bet} when the true count is {count} or more.\nThe count values, from ace to ten, are {tags}"
    )
    FIELDS = (
        _bet_field(default="banker_three_card_7"),
        TagsField(
            attribute="tags",
            placeholder="tags",
            label=translatable("Count values"),
            default=tuple(map(Fraction, (0, 0, 0, -1, -1, -1, -1, 2, 2, 0))),
            limit=MAX_TAG,
        ),
        DecimalField(
            attribute="true_count",
            placeholder="count",
            label=translatable("True count"),
            default=Fraction(4),
            minimum=-MAX_TRUE_COUNT,
            maximum=MAX_TRUE_COUNT,
        ),
    )
    FILE_KEYS = (FileKeys({"bet": "bet", "tags": "tags", "true_count": "true_count"}),)
    COUNTS_CARDS = True

    @property
    def bets(self) -> tuple[str, ...]:
        return (self.bet,)

    def running_count(self, shoe: SeenShoe) -> Fraction:
        """Return the running count, which is the sum of the tags of all the cards seen."""
        running_count = Fraction(0)
        for card_value, tag in zip(TAGGED_VALUES, self.tags, strict=True):
            running_count += tag * shoe.cards_seen[card_value]
        return running_count

    def choose_bet(self, shoe: SeenShoe, memory: int = 0) -> str | None:
        if self.running_count(shoe) >= self.true_count * shoe.decks_unseen:
            return self.bet
        return None

    def describe(self, rules: Rules) -> str:
        return tr(
            "Bet on {bet} when the true count is {count} or more.",
            bet=bet_name(self.bet, rules),
            count=format_number(self.true_count),
        )
