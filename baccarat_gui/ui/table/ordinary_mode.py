"""The ordinary mode: each intent means what it says."""

from baccarat_gui.game.betting import Refused
from baccarat_gui.game.flow import Action, Flow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.table.intents import (
    ChooseAmount,
    ChooseCard,
    ChooseChip,
    ChooseSeat,
    Intent,
    MoveCut,
    MoveStake,
    PressSpot,
    Proceed,
    StepSeat,
    StopAfterThisRound,
    TakeBack,
)
from baccarat_gui.ui.table.presenter import Presenter


def play(presenter: Presenter, intent: Intent) -> None:
    seat, chip = presenter.seat, presenter.chip
    match intent:
        case Proceed():
            play(presenter, presenter.flow.main_action)
        case Action.SKIP:
            presenter.hurry()
        case Action.TURN_CARD:
            if presenter.attempt(lambda flow: flow.do(Action.TURN_CARD, seat)):
                presenter.sounded.emit("flip")
        case ChooseCard(place):
            presenter.attempt(lambda flow: flow.playback.choose(place))
        case StopAfterThisRound():
            presenter.attempt(Flow.stop_repeating)
        case _ if presenter.flow.squeezed:
            # Anything else would end the round with its cards unseen.
            presenter.hurry()
        case Action.STOP:
            presenter.come_to_rest()
        case Action() as action:
            if presenter.attempt(lambda flow: flow.do(action, seat)) and action is Action.REBUY:
                presenter.sounded.emit("chips")
        case PressSpot(bet):
            presenter.attempt(lambda flow: flow.add_chip(seat, bet, chip))
        case TakeBack(bet):
            presenter.attempt(lambda flow: flow.take_chip(seat, bet, chip))
        case MoveStake(source, target):
            presenter.attempt(lambda flow: flow.move_stake(seat, source, target))
        case ChooseChip(place) if place < len(presenter.game.rules.rack):
            play(presenter, ChooseAmount(presenter.game.rules.rack[place]))
        case ChooseAmount(cents):
            presenter.chip = cents
            presenter.attempt(Flow.interrupt)
        case ChooseSeat(chosen):
            presenter.attempt(lambda _: _activate(presenter, chosen))
        case StepSeat(by):
            playing = [each.id for each in presenter.game.seats.playing]
            play(presenter, ChooseSeat(playing[(playing.index(seat) + by) % len(playing)]))
        case MoveCut(share):
            presenter.attempt(lambda flow: flow.move_cut(share))


def _activate(presenter: Presenter, seat: int) -> None:
    presenter.flow.interrupt()
    if presenter.game.seats[seat].sitting_out:
        raise Refused(tr("{name} is sitting out", name=presenter.game.seats[seat].title))
    presenter.seat = seat
