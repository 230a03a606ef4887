"""The command as a process on a terminal."""

import os
import signal
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")


def test_long_work_shows_progress_and_stops_on_ctrl_c():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "xlchop", "deal", "-"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as waiting:
        os.close(terminal)
        assert b"Working" in os.read(screen, 100)
        waiting.send_signal(signal.SIGINT)
        assert waiting.wait() == 130


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_it_writes_leaves_no_draft(tmp_path, number):
    signalling = f"""
import os, signal, sys, time
os.fsync = lambda _: (os.kill(os.getpid(), {number:d}), time.sleep(1))
signal.signal(signal.SIGINT, signal.default_int_handler)
from xlchop.cli import main
sys.exit(main())
"""
    command = [sys.executable, "-c", signalling, "new", tmp_path / "out.xlsx"]
    done = subprocess.run(command, env=os.environ | {"TMPDIR": str(tmp_path)}, capture_output=True)
    assert (done.returncode, [x.name for x in tmp_path.iterdir()]) == (128 + number, ["out.xlsx"])


def test_ctrl_c_while_the_libraries_load_is_quiet():
    interrupting = """
import signal, sys
sys.addaudithook(lambda event, x: event == "import" and x[0] == "numpy" and signal.raise_signal(2))
signal.signal(signal.SIGINT, signal.default_int_handler)
from xlchop.cli import main
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", interrupting, "--help"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
