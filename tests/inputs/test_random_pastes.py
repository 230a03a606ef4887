"""Whatever the shape, the figures come back whole, or there is a question."""

from tests.support.pastes import random_paste
from xlchop.cli.any_file import read_figures
from xlchop.engine.errors import XlchopError
from xlchop.inputs.listing import Wanted

PASTES = 600


def test_a_random_paste_is_read_rightly_or_queried(tmp_path):
    path, read_rightly = tmp_path / "in.txt", 0
    for seed in range(PASTES):
        text, stacks, prizes = random_paste(seed)
        path.write_text(text, "utf-8")
        try:
            figures = read_figures(path, Wanted())
        except XlchopError:
            continue
        is_right = ([x.stack for x in figures.players], figures.prizes) == (stacks, prizes)
        assert is_right or figures.doubts, text
        read_rightly += is_right
    assert read_rightly > 0.85 * PASTES  # a reader that refused everything would misread nothing
