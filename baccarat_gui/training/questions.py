"""What a learner is asked, with the answer and the reason for it."""

from dataclasses import dataclass
from fractions import Fraction

from baccarat_gui.core.bet_wording import bet_name, full_pay
from baccarat_gui.core.cards import Card, total
from baccarat_gui.core.drawing import banker_draws, is_natural, player_draws
from baccarat_gui.core.hands import Deal, Result
from baccarat_gui.core.money import format_number, in_chips, net_cents
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.core.settlement import commission_marked, commission_taken, pay, settle
from baccarat_gui.core.shoe import cards_burned
from baccarat_gui.core.wording import banker_reason, banker_rule, natural_reason, player_reason, result_call
from baccarat_gui.i18n import tr
from baccarat_gui.training.stakes import MOST_COLOURS, colours_in, level_of

Hand = tuple[Card, ...]
Stacks = tuple[tuple[int, int], ...]  # each denomination, and how many of it
NOBODY = "N"
STOOD = "stood"


@dataclass(frozen=True)
class Question:
    topic: str  # stored with the answer, so it never changes with the language
    prompt: str
    options: dict[str, str]  # by key; with none, the answer is an amount in cents
    answer: str | int
    why: str
    player: Hand = ()
    banker: Hand = ()
    stake: tuple[str, int] | None = None  # the bet and its cents
    results: tuple[Result, ...] = ()  # the last is the hand whose mark is asked for
    rules: Rules = PRESETS["classic"]  # for a question about money
    stacks: Stacks = ()  # the chips that are asked about
    builds: bool = False  # whether the amount can be put together from chips
    record: str = ""  # the drill whose weak cases it feeds

    def text_of(self, answer: str | int) -> str:
        return self.rules.money(answer) if isinstance(answer, int) else self.options[answer]

    @property
    def answer_text(self) -> str:
        return self.text_of(self.answer)


def stacks_of(cents: int, rules: Rules) -> Stacks:
    return tuple(in_chips(cents, rules.rack))


def stacks_text(stacks: Stacks, rules: Rules) -> str:
    return " + ".join(f"{count} × {rules.money(piece)}" for piece, count in stacks)


def total_question(hand: Hand, side: Side | None = None) -> Question:
    count, added = total(hand), sum(card.value for card in hand)
    why = f"{' + '.join(str(card.value) for card in hand)} = {added}."
    if added != count:
        why += " " + tr("Only the last digit counts, so the total is {total}.", total=count)
    if any(card.value == 0 for card in hand):
        why += " " + tr("Tens and picture cards count as 0.")
    digits = {str(digit): str(digit) for digit in range(10)}
    prompt = (
        tr("What is {hand}'s total?", hand=side.label) if side else tr("What is the total of these cards?")
    )
    return Question(f"{len(hand)}:{count}", prompt, digits, str(count), why, hand, record="totals")


def banker_topic(banker_total: int, player_third: int | None) -> str:
    return f"banker:{banker_total}:{STOOD if player_third is None else player_third}"


def draw_question(player: Hand, banker: Hand) -> Question:
    """After the first four cards, or after Player's third."""
    own, other = total(player[:2]), total(banker)
    third = player[2].value if len(player) == 3 else None
    if is_natural(own) or is_natural(other):
        topic, answer, why = "natural", NOBODY, natural_reason()
    elif third is None and player_draws(own):
        topic, answer, why = f"player:{own}", Side.PLAYER.letter, player_reason(own)
    else:
        topic, answer = (
            banker_topic(other, third),
            Side.BANKER.letter if banker_draws(other, third) else NOBODY,
        )
        if third is None:
            why = f"{player_reason(own)} {banker_reason(other, third)}"
        else:
            why = f"{banker_reason(other, third)} {banker_rule(other)}".strip()
    options = {"P": tr("Player draws"), "B": tr("Banker draws"), NOBODY: tr("Nobody draws")}
    return Question(topic, tr("Who draws next?"), options, answer, why, player, banker, record="draws")


def winner_question(dealt: Deal) -> Question:
    options = {side.letter: side.label for side in (Side.PLAYER, Side.BANKER, Side.TIE)}
    why = tr("{result}.", result=result_call(dealt.outcome))
    return Question("winner", tr("Who wins?"), options, dealt.winner.letter, why, dealt.player, dealt.banker)


def payout_question(bet: str, stake: int, dealt: Deal, rules: Rules) -> Question:
    """What is put down beside the stake. Marked commission is not taken from it."""
    paid, net = pay(bet, dealt.outcome, rules), settle(bet, stake, dealt, rules)
    values = {"stake": rules.money(stake), "bet": bet_name(bet, rules)}
    result, terms = result_call(dealt.outcome), full_pay(bet, rules, on=dealt.outcome)
    why = (
        tr(
            "{result}. The payout follows this rule: “{bet}: {pay}”.",
            result=result,
            bet=values["bet"],
            pay=terms,
        )
        + " "
    )
    if marked := commission_marked(bet, stake, net, rules):
        net += marked
        why += tr(
            "Pay it in full, and mark {amount} of commission to collect later.", amount=rules.money(marked)
        )
    elif commission := commission_taken(bet, stake, net, rules):
        why += f"{rules.money(stake)} − {rules.money(commission)} = {rules.money(net)}."
    else:
        why += f"{rules.money(stake)} × {format_number(paid)} = {rules.money(net)}."
    prompt = tr("What is the payout for {stake} on {bet}, not counting the bet itself?", **values)
    return Question(
        f"{bet}:{paid}",
        prompt,
        {},
        net,
        why,
        dealt.player,
        dealt.banker,
        (bet, stake),
        rules=rules,
        stacks=stacks_of(stake, rules),
        builds=True,
        record="payouts",
    )


def commission_topic(stake: int, rules: Rules) -> str:
    return f"{level_of(stake, Side.BANKER, rules).name.lower()}:{colours_in(stake, rules)}"


def commission_question(stake: int, rules: Rules) -> Question:
    """At a table that takes commission."""
    bet, money = Side.BANKER.value, rules.money
    due = commission_taken(bet, stake, net_cents(stake, rules.bet(bet).lines[0].pays), rules)
    values = {"percent": format_number(rules.commission_taken), "stake": money(stake), "due": money(due)}
    why = tr("{percent}% of {stake} is {due}.", **values)
    if Fraction(stake, 20) == due:
        why += " " + tr(
            "A quick way is to take a tenth, which is {tenth}, and halve it.", tenth=money(stake // 10)
        )
    prompt = tr("Banker wins. What is the {percent}% commission on {stake}?", **values)
    return Question(
        commission_topic(stake, rules),
        prompt,
        {},
        due,
        why,
        stake=(bet, stake),
        rules=rules,
        stacks=stacks_of(stake, rules),
        builds=True,
        record="commission",
    )


def chips_question(stacks: Stacks, rules: Rules) -> Question:
    cents = sum(piece * count for piece, count in stacks)
    height = "tall" if any(count > 5 for _, count in stacks) else "short"
    topic = f"{min(len(stacks), MOST_COLOURS)}:{height}"
    why = f"{stacks_text(stacks, rules)} = {rules.money(cents)}."
    return Question(
        topic,
        tr("How much are these chips worth?"),
        {},
        cents,
        why,
        rules=rules,
        stacks=stacks,
        record="chips",
    )


def burn_question(shown: Card) -> Question:
    counts = {str(value): str(cards_burned(value)) for value in (*range(1, 10), 0)}
    why = tr(
        "The face-up card tells you how many cards to burn (discard). For a ten or a picture card, burn ten."
    )
    return Question(
        "burn",
        tr("How many cards do you burn (discard) for this card?"),
        counts,
        str(shown.value),
        why,
        (shown,),
    )
