"""Start the game with the command given, and play a round knowing only what AT-SPI tells."""

import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

BANKER_WINS = "4S 2D 3H AS 5H"
PATIENCE_SECONDS = 30
heard = []


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    offered = "\n".join(f"{each.getRoleName()}: {each.name!r}, {each.description!r}" for each in showing())
    sys.exit(f"Waited in vain for {what}. On the screen:\n{offered}")


def showing(parent=None):
    for child in filter(None, pyatspi.Registry.getDesktop(0) if parent is None else parent):
        child.clearCache()
        if child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
        yield from showing(child)


def control(name):
    def find():
        focusable = (each for each in showing() if each.getState().contains(pyatspi.STATE_FOCUSABLE))
        return [each for each in focusable if each.name.startswith(name)]

    return wait_for(f"a control named {name!r}", find)[0]


def press(name):
    """By its first action, which is the default."""
    print(f"pressed: {name}")
    control(name).queryAction().doAction(0)


def read(name, *expected):
    wait_for(f"{name} to say {expected}", lambda: all(part in control(name).description for part in expected))
    print(f"read: {name}: {control(name).description!r}")


def hear(event):
    print(f"heard: {event.any_data}")
    heard.append(event.any_data)


def heard_in_order(*calls):
    remaining = iter(heard)
    return all(any(call in said for said in remaining) for call in calls)


def play():
    press("$100 chip")
    assert not [each.name for each in showing() if "<p" in each.description]
    press("Banker")
    read("Banker", "$100")
    read("Deal", "BALANCE $900.00", "BET $100")
    press("Deal")
    calls = ("No more bets", "Banker wins", "Your result: +$95. Balance: $1,095.")
    wait_for(f"the calls {calls}", lambda: heard_in_order(*calls))
    read("Rebet & Deal", "BALANCE $1,095.00", "SINCE SITTING DOWN +$95.00")
    read("You win $95", "Player: 4 of spades, 3 of hearts.")
    read("Bead plate", "Banker 1", "In order: Banker 1")
    read("Big road", "Banker 1")
    press("Lobby")
    read("Macau", "HK$500", "1.46%")
    press("Macau")
    read("7 over 6", "100 to 1")
    press("Buy in for HK$")
    read("Deal", "BALANCE HK$")


def main():
    # What a screen reader does when it starts. The game is given no hint of its own.
    status = "/org/a11y/bus org.freedesktop.DBus.Properties.Set string:org.a11y.Status"
    switch_on = f"dbus-send --print-reply --dest=org.a11y.Bus {status} string:ScreenReaderEnabled"
    subprocess.run([*switch_on.split(), "variant:boolean:true"], check=True, stdout=subprocess.DEVNULL)
    pyatspi.Registry.registerEventListener(hear, "object:announcement")
    with subprocess.Popen([*sys.argv[1:], "--seed", "1", "--cards", BANKER_WINS]) as game:
        try:
            play()
        finally:
            game.kill()
    print("The screen reader played a round.")


if __name__ == "__main__":
    main()
