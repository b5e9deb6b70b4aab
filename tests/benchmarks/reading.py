"""Time, memory and the longest pause for other threads, over large and hostile records."""

import json
import random
import subprocess
import sys
import tempfile
import threading
import time
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from baccarat_gui.core import format_cards, shuffled_shoe
from baccarat_gui.importer.reader import read_file
from tests.importer.workbooks import workbook

MILLION = 1_000_000


def hands(how_many):
    """Return this many dealt hands, each as its shoe's number, its own number and its deal."""

    def endless_hands():
        for seed in count():
            shoe = shuffled_shoe(seed=seed % 3000)
            while not shoe.finished:
                dealt, shoe = shoe.deal()
                yield seed, shoe.hands_dealt, dealt

    return islice(endless_hands(), how_many)


def records():
    """Yield the name and the content of each record to measure."""
    dealt = [
        (shoe, hand, deal.winner, format_cards(deal.player), format_cards(deal.banker))
        for shoe, hand, deal in hands(MILLION)
    ]
    yield "a million letters", "".join("\n" * (hand == 1) + winner.letter for _, hand, winner, *_ in dealt)
    yield "a million lines", "\n".join(winner for _, _, winner, *_ in dealt)
    table = "shoe,hand,winner,player cards,banker cards\n" + "\n".join(
        ",".join(map(str, row)) for row in dealt
    )
    yield "a million CSV hands with cards", table
    yield "one hand too many", table + "\n0,0,tie,,"
    yield (
        "a million timed hands",
        "shoe,hand,time,winner,player cards,banker cards\n"
        + "\n".join(
            f"{shoe},{hand},{datetime.fromtimestamp(1_790_000_000 + 7 * row)},{winner},{player},{banker}"
            for row, (shoe, hand, winner, player, banker) in enumerate(dealt)
        ),
    )
    objects = (
        {
            "shoe": shoe,
            "hand": hand,
            "player": player.split(),
            "banker": banker.split(),
            "winner": winner,
            "time": f"2026-11-03 21:{hand % 60:02}:{shoe % 60:02}",
        }
        for shoe, hand, winner, player, banker in dealt[:385_000]
    )
    yield "JSON", json.dumps(list(objects))
    yield "JSON Lines", "\n".join(json.dumps({"shoe": row[0], "winner": row[2]}) for row in dealt)
    yield (
        "a full workbook",
        workbook([["shoe", "hand", "winner", "player cards", "banker cards"], *dealt[:390_000]]),
    )
    yield (
        "a far cell",
        workbook(
            '<row r="1"><c r="A1"><v>1</v></c></row><row r="1000000"><c r="AD1000000"><v>1</v></c></row>'
        ),
    )
    yield "commas", "," * 50 * MILLION
    yield "lines of commas", ("," * 24 + "\n") * 2 * MILLION
    yield "long lines of cells", ("a," * 1_900_000 + "\n") * 13
    yield "brackets", "[]" * 25 * MILLION
    yield "empty lists", "[" + "[]," * 1_400_000 + "[]]"
    yield (
        "strange objects",
        json.dumps([{"a": f"{n}庄", "b": f"x{n}", "c": n} for n in range(990_000)], ensure_ascii=False),
    )
    yield (
        "strange texts",
        json.dumps([f"庄{n}" for n in range(3_900_000)], ensure_ascii=False, separators=",:"),
    )
    yield "noise", "\n".join(random.Random(line).randbytes(12).hex() for line in range(2 * MILLION))


def measure(path):
    """Read a file in a thread, and print the time, the peak memory and the main thread's longest wait."""
    outcomes = []

    def read():
        try:
            outcomes.append(f"{read_file(path).hand_count:,} hands")
        except ValueError as error:
            outcomes.append(str(error)[:70])

    pause = 0
    worker = threading.Thread(target=read)
    last = time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.005)
        pause = max(pause, time.perf_counter() - last)
        last = time.perf_counter()
    megabytes = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    print(f"{time.process_time():.1f} s, {megabytes} MB, pause {pause:.2f} s: {outcomes[0]}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            for name, data in records():
                path = Path(folder, "record")
                path.write_bytes(data.encode() if isinstance(data, str) else data)
                print(f"{name}, {path.stat().st_size / 2**20:.0f} MB: ", end="", flush=True)
                subprocess.run([sys.executable, "-m", "tests.benchmarks.reading", path], check=True)
