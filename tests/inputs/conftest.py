import pytest

from xlchop.cli.any_file import read_figures
from xlchop.inputs.listing import Wanted


@pytest.fixture
def read(tmp_path):
    def figures(text, encoding="utf-8", **wanted):
        (tmp_path / "in.txt").write_bytes(text.encode(encoding))
        return read_figures(tmp_path / "in.txt", Wanted(**wanted))

    return figures
