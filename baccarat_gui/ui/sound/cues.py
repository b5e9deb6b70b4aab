"""Which effect each beat of a round makes."""

from baccarat_gui.game.reveal import Beat, Moment

_BEAT_SOUNDS = {
    Beat.SHUFFLE: "shuffle",
    Beat.SHOW_BURN: "deal",
    Beat.BURN: "deal",
    Beat.CUTTING_CARD: "deal",
    Beat.DEAL: "deal",
    Beat.FLIP: "flip",
    Beat.TAKE: "chips",
    Beat.PAY: "chips",
}


def cue_for(moment: Moment, *, motionless: bool) -> str | None:
    """There is no fanfare for a round that lost money overall, whatever single bets won."""
    if moment.beat is not Beat.RESULT:
        return _BEAT_SOUNDS.get(moment.beat)
    if sum(wager.net for wager in moment.wagers) > 0:
        return "win"
    return "flip" if motionless else None
