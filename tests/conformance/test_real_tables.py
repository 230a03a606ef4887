"""The three headline functions on real tables, in every host.

XLCHOP_REAL_TABLES may name a file of more tables, laid out as the sample is.
"""

import json
import os
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest
from pytest import approx

from references.icm import direct_icm
from tests.conformance.callers import CALLERS, Call
from tests.support.paths import DATA

SOURCE = Path(os.environ.get("XLCHOP_REAL_TABLES") or DATA / "real-tables.json")
TABLES = [
    (tuple(x["stacks"]), tuple(x["prizes"])) for x in json.loads(SOURCE.read_text())["tables"]
]
ONE_IN = {"built in, in pyOpenVBA": 12}  # it takes seconds for each


@cache
def on_paper(stacks, prizes):
    """ICM, the floor chop, and the break-even of the second player's all-in against the first."""
    remaining = [*prizes, *[0] * len(stacks)][: len(stacks)]
    above_floor = sum(remaining) - len(stacks) * Fraction(remaining[-1])
    floor_chop = [float(remaining[-1] + above_floor * x / sum(stacks)) for x in stacks]

    def heros_equity(gain):
        """Above the floor, or else prizes that differ by 1 in 300,000 would cost it its digits."""
        opponent, hero = stacks[0] - gain, stacks[1] + gain
        still_in = [x for x in (hero, opponent, *stacks[2:]) if x]
        return direct_icm(still_in, [x - remaining[-1] for x in remaining])[0] if hero else 0

    equities, is_level = list(direct_icm(stacks, remaining)), remaining[0] == remaining[-1]
    if is_level:
        return equities, floor_chop, ["too small to give a stable break-even"]
    unchanged, win, loss = (heros_equity(way * min(stacks[:2])) for way in (0, 1, -1))
    return equities, floor_chop, [(unchanged - loss) / (win - loss)]


@pytest.mark.parametrize("host", CALLERS)
def test_equity_floor_chop_and_breakeven(host, request):
    tables, calls = TABLES[:: ONE_IN.get(host, 1)], []
    for stacks, prizes in tables:
        table = [list(stacks), list(prizes)]
        calls += [Call(function, table, len(stacks)) for function in ("ICM_EQUITY", "CHOP_FLOOR")]
        calls.append(Call("BRANCH_BREAKEVEN", [*table, min(stacks[:2])]))
    expected = [figures for table in tables for figures in on_paper(*table)]
    for call, shown, figures in zip(calls, CALLERS[host](calls, request), expected, strict=True):
        is_label = isinstance(figures[0], str)
        assert shown == (figures if is_label else approx(figures, rel=1e-9), ""), call
