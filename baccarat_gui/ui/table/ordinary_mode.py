"""The ordinary mode, in which each intent means what it says. Other modes pass on what they do not change."""

from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.game_flow import GameAction, GameFlow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.table.game_presenter import GamePresenter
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
    StopAfterThisHand,
    TakeBack,
)


def play(presenter: GamePresenter, intent: Intent) -> None:
    """Carry out an intent for the active seat."""
    match intent:
        case Proceed():
            play(presenter, presenter.flow.main_action)
        case GameAction.SKIP:
            presenter.hurry()
        case GameAction.TURN_CARD:
            presenter.turn_card()
        case ChooseCard(place):
            presenter.choose_card(place)
        case StopAfterThisHand():
            presenter.attempt(GameFlow.stop_repeating)
        case _ if presenter.flow.person_has_cards:
            # Anything else would end the hand with its cards unseen.
            presenter.hurry()
        case _:
            _play_between_hands(presenter, intent)


def _play_between_hands(presenter: GamePresenter, intent: Intent) -> None:
    """Carry out an intent about the next hand. Most of these first finish whatever is being shown."""
    seat = presenter.seat
    chip = presenter.chip
    rack = presenter.game.rules.rack
    match intent:
        case GameAction.STOP:
            presenter.come_to_rest()
        case GameAction() as action:
            was_done = presenter.attempt(lambda flow: flow.perform(action, seat))
            if was_done and action is GameAction.REBUY:
                presenter.sounded.emit("chips")
        case PressSpot(bet):
            presenter.attempt(lambda flow: flow.add_chip(seat, bet, chip))
        case TakeBack(bet):
            presenter.attempt(lambda flow: flow.take_chip(seat, bet, chip))
        case MoveStake(source, target):
            presenter.attempt(lambda flow: flow.move_stake(seat, source, target))
        case ChooseChip(place) if place < len(rack):
            _choose_amount(presenter, rack[place])
        case ChooseAmount(cents):
            _choose_amount(presenter, cents)
        case ChooseSeat(chosen):
            _choose_seat(presenter, chosen)
        case StepSeat(step):
            playing = [person.id for person in presenter.game.seats.playing]
            index = (playing.index(seat) + step) % len(playing)
            _choose_seat(presenter, playing[index])
        case MoveCut(share):
            presenter.attempt(lambda flow: flow.move_cut(share))


def _choose_amount(presenter: GamePresenter, cents: int) -> None:
    presenter.chip = cents
    presenter.attempt(GameFlow.interrupt)


def _choose_seat(presenter: GamePresenter, seat_id: int) -> None:
    def activate(flow: GameFlow) -> None:
        flow.interrupt()
        seat = flow.game.seats[seat_id]
        if seat.sitting_out:
            raise ActionRefused(tr("{name} is sitting out", name=seat.display_name))
        presenter.seat = seat_id

    presenter.attempt(activate)
