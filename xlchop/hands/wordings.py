"""A text, cut into hands, and each line of a hand as what it means."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

from xlchop.inputs.figures import as_name
from xlchop.inputs.listing import Line

Said: TypeAlias = dict[str, Any]  # the groups of a wording

_LONGEST_LINE = 400
_FORUM_MARKUP = re.compile(r"^(?:> |>$)+|\[/?(?:[biu]|color|quote|url|size)(?:=[^\]]*)?\]", re.I)
_TABLES = tomllib.loads((files(__package__) / "sites.toml").read_text("utf-8"))
_PIECES, _SIGNS, _EVERYWHERE = map(_TABLES.pop, ("pieces", "signs", "everywhere"))


class Written(NamedTuple):
    """One hand."""

    id: str
    site: str  # "" if it is not known
    lines: list[Line]


def hands_in(lines: Iterable[Line]) -> list[Written]:
    """The first holds whatever comes before any hand's opening line."""
    bare = ((row, as_name(_FORUM_MARKUP.sub("", line[:_LONGEST_LINE]))) for row, line in lines)
    tidy = [(row, line) for row, line in bare if line]
    forum = _TABLES["forum"]
    has_seats = any(line.startswith("Seat ") for _, line in tidy)
    if not has_seats and any(_compiled(forum["marks"]).match(line) for _, line in tidy):
        breaks = _compiled(forum["breaks_after"])
        broken = ((row, breaks.sub("\\g<0>\n", line).splitlines()) for row, line in tidy)
        return [
            Written("", "forum", [(row, x.strip(" ,")) for row, parts in broken for x in parts])
        ]
    openings = {x: y["opens"] for x, y in (_TABLES | {"": _EVERYWHERE}).items() if "opens" in y}
    hands = [Written("", "", [])]
    for row, line in tidy:
        found = ((site, _compiled(x).match(line)) for site, x in openings.items())
        hands += [Written(x["id"], site, []) for site, x in found if x][:1]
        hands[-1].lines.append((row, line))
    return hands


def meaning(site: str, subject: str, text: str) -> tuple[str, Said]:
    """The first kind of `table` or `player` wording that the text has, or ""."""
    for kind, wording in _wordings(site, subject):
        if found := wording.fullmatch(text):
            return kind, {x.rstrip("_"): y for x, y in found.groupdict().items() if y}
    return "", {}


def has_sign(of: str, text: str) -> bool:
    return bool(_compiled(_SIGNS[of]).search(text))


@cache
def _wordings(site: str, subject: str) -> list[tuple[str, re.Pattern[str]]]:
    tables = (x.get(subject, {}) for x in (_TABLES.get(site, {}), _EVERYWHERE))
    return [(kind, _compiled(x)) for table in tables for kind in table for x in table[kind]]


@cache
def _compiled(wording: str) -> re.Pattern[str]:
    for name, piece in _PIECES.items():
        wording = wording.replace(f"{{{name}}}", f"(?:{piece})")
    return re.compile(wording, re.IGNORECASE)
