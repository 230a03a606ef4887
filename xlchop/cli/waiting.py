"""Long work: a terminal sees that it goes on, and Ctrl-C ends it at once."""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import redirect_stdout
from io import StringIO
from typing import NoReturn

from xlchop.books.storage import WRITING
from xlchop.cli import INTERRUPTED

_QUIET_SECONDS, _TICK_SECONDS = 2, 0.2
_ENDED_BY_A_SIGNAL = 128


def with_progress(work: Callable[[], int]) -> int:
    """The work gets a thread, since Python cannot be interrupted inside a formula engine."""
    held = StringIO()  # a report for the same screen waits until the line of progress is gone
    signal.signal(signal.SIGTERM, lambda number, _: _end_now(_ENDED_BY_A_SIGNAL + number))
    try:
        with redirect_stdout(held if sys.stdout and sys.stdout.isatty() else sys.stdout):
            outcome = ThreadPoolExecutor(1).submit(work)
            if not wait([outcome], _QUIET_SECONDS).done:
                _show_progress(outcome)
    except KeyboardInterrupt:
        _end_now(INTERRUPTED)
    print(held.getvalue(), end="")
    return outcome.result()


def _end_now(status: int) -> NoReturn:
    with WRITING:  # a file is written whole or not at all, and no draft is left
        os._exit(status)


def _show_progress(outcome: Future[int]) -> None:
    from tqdm import tqdm  # here, since it takes longer to load than a small deal takes

    with tqdm(
        bar_format="Working: {n:.0f} s so far. Ctrl-C stops it.",
        initial=_QUIET_SECONDS,
        leave=False,
        disable=not (sys.stderr and sys.stderr.isatty()),
        nrows=2,  # else it hides on a terminal that reports no size
        ncols=79,
    ) as line:
        while not wait([outcome], _TICK_SECONDS).done:
            line.update(_TICK_SECONDS)
