"""A win at odds: the plaque that names it, and for a long shot, a light on its spot and a burst of glints."""

import math
from collections.abc import Iterator
from functools import partial

from baccarat_gui.core.wording import result_call
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.reward import Reward, Step, hits
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.rewards import LOW, TALL, glint, glow, plaque_rect, reward_plaque
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import BURST_SECONDS, PLAQUE_SECONDS, ease_out, part
from baccarat_gui.ui.table.felt.spots import Point, own_place
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part

_GLINTS = 22
_GOLDEN_ANGLE = 2.39996


class Winning(Part):
    def __init__(self, context: AnyTableContext) -> None:
        super().__init__(context)
        self._shown: list[Sprite] = []
        self._for: object = None
        self._age = self.presenter.stopwatch()

    def _words(self, reward: Reward, result: str, notice: str) -> tuple[str, str, str]:
        """The bet at the longest odds, what that bet won, and a line about the rest of the hand."""
        money = partial(self.view.table_rules.money, signed=True)
        best, *others = reward.hits
        detail = [tr("{case}.", case=result)]
        detail += [tr("{bet}: {amount}.", bet=hit.words, amount=money(hit.won)) for hit in others]
        detail.append(reward.asides)
        if reward.net != best.won:
            detail.append(tr("Total for this hand: {amount}.", amount=money(reward.net)))
        detail.append(notice)
        return best.words, money(best.won), " ".join(filter(None, detail))

    def _pictures(self, moment: Moment) -> list[Sprite]:
        """The plaque, and then any light."""
        reward, layout = self.presenter.reward_in(moment), self.layout
        if reward is None or moment.result is None or reward.step < Step.BONUS:
            return []
        own = [wager for wager in moment.wagers if wager.seat == self.presenter.seat]
        stacks = [own_place(layout.spots[each.bet]).stake for each in hits(own) if each.bet in layout.spots]
        grand = reward.step is Step.LONG_SHOT
        words = self._words(reward, result_call(moment.result.outcome), moment.notice)
        (x, y), reach = layout.dealer_line, plaque_rect(*words, TALL).right() + 80
        # The tall one must not hide the chips that won it.
        clear = not layout.large_roads and all(abs(at - x) > reach or down > y + 190 for at, down in stacks)
        height = TALL if grand and clear else LOW
        lights = [Sprite(glow(130), at, down - 24) for at, down in stacks[: grand and not layout.large_roads]]
        return [Sprite(reward_plaque(*words, height, grand), x, y - 28 + height / 2), *lights]

    def coming(self, moment: Moment) -> Iterator[Art]:
        return (sprite.art for sprite in self._pictures(moment))

    def refresh(self) -> None:
        known = self.view.playback.known
        self._shown = self._pictures(known)
        if known.result is not self._for:
            self._for = known.result
            if self._shown:
                self._age.start(BURST_SECONDS if self._is_grand else PLAQUE_SECONDS)

    @property
    def _is_grand(self) -> bool:
        return bool(self._shown[0].art.args[-1])

    def still_sprites(self) -> list[Sprite]:
        return self._shown[1:]

    def sprites(self) -> Iterator[Sprite]:
        if not self._shown:
            return
        whole, age = self._shown[0], self._age.seconds
        risen = ease_out(part(age, 0, PLAQUE_SECONDS))
        yield whole._replace(y=whole.y + 18 * (1 - risen), opacity=min(1, 0.3 + 2 * risen))
        if self._is_grand and age < BURST_SECONDS:
            bounds = whole.art.bounds()
            yield from burst((whole.x, whole.y), (bounds.right(), bounds.bottom()), age / BURST_SECONDS)


def burst(centre: Point, rim: Point, progress: float) -> Iterator[Sprite]:
    """Outwards from the plaque's rim, and never up over the cards."""
    for index in range(_GLINTS):
        start = 0.5 * index / _GLINTS
        if 0 < (flown := part(progress, start, start + 0.5)) < 1:
            across, down = math.cos(index * _GOLDEN_ANGLE), math.sin(index * _GOLDEN_ANGLE)
            down = down if down > 0 else 0.45 * down
            edge, far = max(abs(across), abs(down)), ease_out(flown) * (70 + 26 * (index % 4))
            x = centre[0] + across * (rim[0] / edge + 1.5 * far)
            y = centre[1] + down * rim[1] / edge + max(down, 0) * far + 34 * flown**2
            yield Sprite(glint(9 + 4 * (index % 3)), x, max(y, centre[1] - rim[1] + 18), opacity=1 - flown**2)
