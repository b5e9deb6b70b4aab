"""Before a night out: the plan, and its likely evenings."""

from collections.abc import Mapping
from functools import partial
from random import SystemRandom

from PySide6.QtCore import QRectF

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.training.evenings import EVENINGS, Outlook, outlook
from baccarat_gui.training.night import HOURS, Evening, Plan
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.learning.night_chart import evening_endings, evenings, likely_range
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.learning.sheet import Sheet, foot_of, two_tiles
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.tiles import MARGIN
from baccarat_gui.ui.theme import IVORY, LOSS
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.messages import ask, ask_number, tell
from baccarat_gui.ui.widgets.tasks import Task, complain

_BANKROLLS, _STAKES = (20, 40, 60, 100, 200), (1, 2, 3, 5, 10)  # in minimum bets
_OTHER = -1


class PlanSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.plan = Plan.usual(context.game.rules)
        self._planned_for: Rules | None = None  # until it is first shown
        self.outlook: Outlook | None = None
        self._evening: Evening | None = None
        self._task = Task(self)

    def read(self) -> None:
        rules, self._evening = self.context.game.rules, self.learning.evening()
        if self._planned_for != rules:
            latest = self._evening
            self.plan = latest.plan if latest and latest.plan.rules == rules else Plan.usual(rules)
            self._planned_for, self.outlook = rules, None
        self._change()

    def _change(self, **changes: int) -> None:
        if "bankroll" in changes:
            share = self.plan.loss_limit / self.plan.bankroll
            changes["loss_limit"] = round(changes["bankroll"] * share / DOLLAR) * DOLLAR
        self.plan = plan = self.plan._replace(**changes)  # type: ignore[arg-type]
        if not plan.problem():
            self._task.start(partial(outlook, plan), self._foreseen, partial(complain, self))
        self.refresh()

    def _foreseen(self, seen: Outlook) -> None:
        self.outlook = seen
        self.refresh()
        announce(self, likely_range(seen))

    def _choose(self, field: str, value: int) -> None:
        def typed(whole: int) -> None:
            self._change(**{field: whole * DOLLAR})

        if value != _OTHER:
            return self._change(**{field: value})
        now, prefix = getattr(self.plan, field) // DOLLAR, currency_prefix(self.plan.rules.currency)
        name = self._fields()[field][0]
        return ask_number(self, title("night-out"), name, now, MAX_BANKROLL // DOLLAR, typed, prefix)

    def _fields(self) -> dict[str, tuple[str, Mapping[int, str]]]:
        plan, (least, most) = self.plan, self.plan.rules.limits(Side.BANKER)

        def amounts(field: str, offered: list[int]) -> dict[int, str]:
            nearest = sorted(
                {*offered, getattr(plan, field)}, key=lambda each: abs(each - getattr(plan, field))
            )
            kept = sorted(nearest[: len(set(offered))])
            return {each: plan.rules.money(each) for each in kept} | {_OTHER: tr("Other…")}

        limits = [max(plan.bankroll * quarters // 4 // DOLLAR, 1) * DOLLAR for quarters in (1, 2, 3, 4)]
        return {
            "bankroll": (
                tr("Bankroll"),
                amounts("bankroll", [min(least * each, MAX_BANKROLL) for each in _BANKROLLS]),
            ),
            "hours": (tr("Hours"), {hours: str(hours) for hours in HOURS}),
            "loss_limit": (tr("Leave after losing"), amounts("loss_limit", limits)),
            "stake": (tr("Usual bet"), amounts("stake", [min(least * each, most) for each in _STAKES])),
        }

    def _begin(self) -> None:
        def begin() -> None:
            try:
                self.learning.begin_evening(self.plan, seed_for(self.context))
            except StorageError as error:
                return tell(self, str(error))
            return self.context.run("night")

        if self.plan.problem():
            announce(self, self.plan.problem())
        elif self._evening and self._evening.night.bets and not self._evening.ending:
            ask(
                self,
                tr("An evening is under way. Give it up, and begin another?"),
                tr("Begin the evening"),
                begin,
            )
        else:
            begin()

    def lay_out(self, width: float, height: float) -> float:
        self.head(title("night-out"))
        (form, chart), problem = two_tiles(width, height), self.plan.problem()
        under_way = self._evening is not None and not self._evening.ending
        if self._evening:
            command, make = ("night", self.gold) if under_way else ("evening", self.plain)
            place = QRectF(width - MARGIN - 280, 13, 280, 44)
            make("resume", place, title(command), partial(self.context.run, command))
        self.tile(scenes.cloth, form, "blue")
        self.choices(form.adjusted(0, 0, 0, -124), self._fields(), self.plan, self._choose)
        aside = tr("{table} table. Your own chips are left alone.", table=self.plan.rules.title)
        foot = foot_of(form)
        self.note(
            problem or aside,
            foot.left(),
            foot.top() - 24,
            form.width() - 2 * PAD,
            16,
            LOSS if problem else IVORY,
        )
        make = self.plain if under_way else self.gold
        make("begin", foot, tr("Begin the evening"), self._begin).set_available(not problem)
        self._lay_outlook(chart, problem)
        return chart.bottom() + 24

    def _lay_outlook(self, area: QRectF, problem: str) -> None:
        lead, detail, endings = problem, "", None
        if (seen := self.outlook) and not problem:
            endings, rules = evening_endings(seen), seen.plan.rules
            lead = likely_range(seen)
            detail = tr(
                "{count} evenings of up to {hands} hands, with {stake} on Banker every hand. "
                "The average result is {net}.",
                count=f"{EVENINGS:,}",
                hands=seen.bets,
                stake=rules.money(seen.plan.stake),
                net=Amounts(rules.currency).net(-seen.summary.cost),
            )
        self.tile(evenings, area, lead, detail, endings, None)
        shares = f" {endings.in_words}" if endings else ""
        self.told("outlook", area, lead or title("night-out"), detail + shares)


def seed_for(context: Context) -> int:
    return SystemRandom().getrandbits(128) if context.seed is None else context.seed
