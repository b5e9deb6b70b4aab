from baccarat_gui.i18n import tr
from baccarat_gui.training.exercise import PickBetStep, QuestionStep


def due(shift):
    way = -1 if shift.step.done_text == tr("All taken") else 1
    waiting = (each for each in shift.bets_on_felt if each.net * way > 0 and each not in shift.payouts)
    return sorted(waiting, key=lambda each: -each.seat)


def right_reply(shift):
    if isinstance(shift.step, PickBetStep):
        return next(iter(due(shift)), None)
    return shift.step.question.answer if isinstance(shift.step, QuestionStep) else None
