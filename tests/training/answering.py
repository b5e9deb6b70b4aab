from baccarat_gui.i18n import tr
from baccarat_gui.training.exercise import Asking, Choosing


def due(shift):
    way = -1 if shift.step.done == tr("All taken") else 1
    waiting = (each for each in shift.stacks if each.net * way > 0 and each not in shift.paid)
    return sorted(waiting, key=lambda each: -each.seat)


def right_reply(shift):
    if isinstance(shift.step, Choosing):
        return next(iter(due(shift)), None)
    return shift.step.question.answer if isinstance(shift.step, Asking) else None
