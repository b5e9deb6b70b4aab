"""A process of the tests' own that does a job until it is killed, and tells how far it has come."""

import multiprocessing
import random
import sqlite3
import sys
import time
from typing import NamedTuple

from baccarat_gui.storage import archive  # noqa: F401  (loaded once, before any fork)
from baccarat_gui.storage.folder import FolderLock
from baccarat_gui.storage.store import Store
from tests.storage import jobs

NOW = 1_800_000_000
STUCK_SECONDS = 300
_STEPS_AFTER_THE_ALARM = 10

# A fork of a process that has imported everything is far cheaper than a new one.
# A Mac's own libraries, which Qt and NumPy load, are not safe after a fork.
if sys.platform == "linux":
    _processes = multiprocessing.get_context("forkserver")
    _processes.set_forkserver_preload([__name__])
else:
    _processes = multiprocessing.get_context("spawn")
jobs.OWN_TABLE.problems()  # fills the core's caches, for every fork


class Aim(NamedTuple):
    statement: int  # the victim raises the alarm as it comes to this one
    from_opening: bool  # counted from the first, as opposed to the job's first
    delay: float | None  # how long it then works on. None stops it there


class Death(NamedTuple):
    steps: int  # that it had finished
    doing: str


def dice(seed, step):
    return random.Random(f"{seed}/{step}")


def kill(job, folder, seed, steps, aim):
    """Start a victim that goes on after so many `steps`, and kill it."""
    ours, theirs = _processes.Pipe()
    victim = _processes.Process(target=_work, args=(job, folder, seed, steps, aim, theirs))
    victim.start()
    theirs.close()
    death = Death(steps, "opening")
    with ours:
        try:
            while (told := _hear(ours)) != "alarm":
                assert told, "the victim failed"
                death = told
            time.sleep(aim.delay or 0)
        finally:
            victim.kill()
            victim.join()
        while told := _hear(ours):
            death = told
    assert victim.exitcode < 0, "the victim failed"
    victim.close()
    return death


def _hear(pipe):
    try:
        # On Windows, even asking raises an error once the victim is dead.
        assert pipe.poll(STUCK_SECONDS), "the victim is stuck"
        return pipe.recv()
    except (EOFError, OSError):
        return None


def _work(job, folder, seed, steps, aim, pipe):
    connect, counting, seen, writing = sqlite3.connect, aim.from_opening, 0, False

    def tell(doing):
        pipe.send(Death(steps, doing))

    def trace(sql):
        nonlocal seen, writing
        seen += counting
        if counting and seen == aim.statement:
            pipe.send("alarm")
            if aim.delay is None:
                pipe.recv()
        if sql == "BEGIN IMMEDIATE":
            writing = True
            tell("in a transaction")
        elif sql == "COMMIT" and writing:
            writing = False
            tell("committing")

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        # So small a cache that a transaction reaches the log before its commit, as a large one would.
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(trace)
        return connection

    lock = FolderLock(folder)
    sqlite3.connect, time.time = traced, lambda: NOW
    working = job(Store(folder), seed)
    counting, spare = True, _STEPS_AFTER_THE_ALARM
    tell("outside a transaction")
    while spare:
        working.step(dice(seed, steps))
        steps, spare = steps + 1, spare - (seen >= aim.statement)
        tell("outside a transaction")
    tell("idle")
    pipe.recv()
    lock.release()
