"""Logs for CHOP_LOG. A row is a night, a stack, a prize, and what it is paid, worked by hand."""

import random
from datetime import date
from typing import NamedTuple

from references.deals import paper_deal
from xlchop.engine.chops import Method

MAY, JUNE = date(2026, 5, 1), date(2026, 6, 5)
TERMS = ("method", "set_aside", "unit", "cut")


class Fault(str):
    """An error, and how CHOP_WHY starts its cause."""


class Log(NamedTuple):
    rows: list[tuple]
    terms: dict
    refusal: str = ""  # of the whole call


def _one_night(paid, **terms):
    rows = zip((20_000, 30_000, 10_000), (200, 500, 300), paid, strict=True)
    return Log([("May", *row) for row in rows], terms)


def _beside_a_sound_night(*rows):
    return Log([("ok", 1, 30, 40), *rows, ("ok", 3, 70, 60)], {})


def _fault(argument, position=None):
    return Fault(argument + (f", position {position}:" if position else ":"))


WORKED = {
    "prizes in any order": _one_night([333.33, 400, 266.67]),
    "a method": _one_night([340, 385, 275], method="icm"),
    "a set-aside and a unit": _one_night([300, 350, 250], set_aside="10%", unit=5),
    "a cut as a sheet stores 3%": _one_night([323.33, 388, 258.67], cut=0.03),
    "the rest to play for": _one_night([200, 200, 200], set_aside="rest"),
    "one row": Log([("May", 5, 90, 90)], {}),
    "dates, mixed together": Log(
        [(JUNE, 1, 100, 120), (MAY, 2, 500, 380), (JUNE, 4, 200, 180), (MAY, 3, 300, 420)], {}
    ),
    "one night, spelled in two ways": Log(
        [("May", 1, 70, 40), (12, 1, 9, 5), (" may", 3, 30, 60), ("12", 1, 1, 5)], {}
    ),
    "rows with no night or no chips": _beside_a_sound_night(
        (None, 7, 900, ""),
        (2, 1, None, 40),
        (None, None, None, ""),
        (2, None, 70, ""),
        (3, None, 5, ""),
        (2, 3, 30, 60),
    ),
    "more prizes than players": _beside_a_sound_night((2, None, 5, ""), (2, 8, 50, 50)),
    "fewer prizes than players": _beside_a_sound_night((2, 1, None, 25), (2, 3, 100, 75)),
    "a tie goes to the earlier row": Log(
        [(1, 5, 10, 10), (2, 1, 1, 1), (1, 5, 9, 9), (2, 1, 0, 0)], {"unit": 1}
    ),
    "names alone, for an even split": Log(
        [(1, "Ann", 70, 50), (2, 4, 8, 8), (1, "Bo", 30, 50)], {"method": "even"}
    ),
    "a bad stack": _beside_a_sound_night(
        (2, None, 1, ""), (2, 1, 9, _fault("stacks", 4)), (2, -1, 3, _fault("stacks", 4))
    ),
    "text for a stack": _beside_a_sound_night(
        (2, 1, 9, _fault("stacks", 3)), (2, "lots", 3, _fault("stacks", 3))
    ),
    "a player who is out": _beside_a_sound_night(
        (2, 1, 9, _fault("stacks", 3)), (2, 0, 3, _fault("stacks", 3))
    ),
    "a bad prize": _beside_a_sound_night(
        (2, 1, -9, _fault("prizes", 2)), (2, 1, 3, _fault("prizes", 2))
    ),
    "a row of headings": Log(
        [("Night", "Chips", "Prize", ""), ("May", 1, 70, 40), ("May", 3, 30, 60)], {}
    ),
    "words are headings only at the top": _beside_a_sound_night(
        ("Night", "Chips", "Prize", _fault("prizes", 2))
    ),
    "a first night with text for its chips": Log([(1, "lots", 50, _fault("stacks"))], {}),
    "a night that starts with a hash": _beside_a_sound_night(("#2", 1, 9, 9)),
    "no prizes": _beside_a_sound_night((2, 1, None, _fault("prizes"))),
    "a term that one night cannot meet": Log(
        [(1, 1, 500, 300), (2, 1, 50, _fault("set_aside")), (1, 1, 200, 300)], {"set_aside": 100}
    ),
    "an unknown method": Log([(1, 1, 5, "")], {"method": "fair"}, _fault("method")),
}
# LibreOffice makes no call at all with one of these.
WITH_ERRORS = {
    "an error for a stack": _beside_a_sound_night(
        (2, 1, 9, _fault("stacks", 3)), (2, "#N/A", 3, _fault("stacks", 3))
    ),
    "an error for a night": _beside_a_sound_night(("#REF!", 1, 9, _fault("nights", 2))),
}


def drawn(seed, method, nights):
    """Shuffled nights of two to six, with their payouts by the written rules."""
    rng, rows = random.Random(seed), []
    for night in range(nights):
        for _ in range(rng.randint(2, 6)):
            rows.append([f"Night {night}", rng.randint(1, 40) * 500, None, None])
    rng.shuffle(rows)
    terms = {"method": method, "set_aside": "1%", "unit": rng.choice([0.01, 1, 5]), "cut": 15}
    for night in sorted({row[0] for row in rows}):
        own = [row for row in rows if row[0] == night]
        prizes = rng.sample(range(100, 2000, 100), len(own))
        paid = paper_deal([row[1] for row in own], sorted(prizes, reverse=True), **terms).payouts
        for row, prize, payout in zip(own, prizes, paid, strict=True):
            row[2:] = prize, float(payout)
    return Log(rows, terms)


def logs(nights):
    return WORKED | WITH_ERRORS | {x.value: drawn(n, x.value, nights) for n, x in enumerate(Method)}
