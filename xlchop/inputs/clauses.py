"""A line as the shapes that it is made of, each with the text of its fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from xlchop.inputs.outlines import outline_of, runs_of
from xlchop.inputs.shapes import BEFORE_A_LINE, BETWEEN_SHAPES, PIECES, SHAPES, Meaning
from xlchop.inputs.tokens import Kind, Token, tokens_of

_CODES = {kind: chr(0x100 + kind.value) for kind in Kind}


@dataclass(frozen=True, eq=False)
class Form:
    """How a clause is written. Clauses that differ only in their names and digits share one."""

    shape: str
    meaning: Meaning
    kinds: tuple[Kind, ...]  # of all its tokens
    fields: dict[str, slice]  # of `kinds`
    is_sent: bool = False  # its line has the time of a message
    _found: dict[tuple[str, str], bool] = field(default_factory=dict, init=False, repr=False)

    def has(self, pattern: str, part: str = "") -> bool:
        """Whether a pattern like those of `shapes` is found in the clause, or in one field."""
        if (pattern, part) not in self._found:
            kinds = self.kinds[self.fields.get(part, slice(0))] if part else self.kinds
            self._found[pattern, part] = _is_found(pattern, kinds)
        return self._found[pattern, part]


class Clause(NamedTuple):
    """A line, or a part of one, that has one shape."""

    row: int
    form: Form
    meaning: Meaning
    text: str
    fields: dict[str, str]
    amounts: tuple[str, ...] = ()  # those of a list, one by one


class _Layout(NamedTuple):
    """Where a clause's texts are, among the runs of letters and digits in its line."""

    form: Form
    text: slice
    fields: list[tuple[str, slice]]
    amounts: list[slice]


def clauses_of(row: int, line: str) -> list[Clause]:
    """A line that no shapes fit is one clause, which is UNREAD.

    >>> [clause.fields for clause in clauses_of(1, "Ann: t2,400, 1st 3 grand")]
    [{'name': 'Ann', 'chips': 't2,400', 'place': '1st', 'prize': '3 grand'}]
    """
    runs, clauses, join = runs_of(line.strip()), [], "".join
    for form, text, spans, listed in _layouts(outline_of(runs)):
        fields = {name: join(runs[span]) for name, span in spans}
        amounts = tuple(join(runs[span]) for span in listed) if listed else ()
        clauses.append(Clause(row, form, form.meaning, join(runs[text]), fields, amounts))
    return clauses


def having(clauses: list[Clause], pattern: str, part: str = "") -> list[Clause]:
    """Those whose form has a pattern. It is quick for a long list, which has few forms."""
    forms = {form for form in {clause.form for clause in clauses} if form.has(pattern, part)}
    return [clause for clause in clauses if clause.form in forms] if forms else []


def has_pattern(text: str, pattern: str) -> bool:
    """Whether a pattern like those of `shapes` is found among a text's tokens."""
    return _is_found(pattern, _kinds(outline_of(runs_of(text))))


@lru_cache(maxsize=4096)
def _kinds(runs: tuple[str, ...]) -> tuple[Kind, ...]:
    return tuple(token.kind for token in tokens_of("".join(runs)))


@lru_cache(maxsize=4096)
def _layouts(runs: tuple[str, ...]) -> list[_Layout]:
    run_at = [index for index, run in enumerate(runs) for _ in run]
    tokens = tokens_of("".join(runs))

    def span(part: list[Token]) -> slice:
        return slice(run_at[part[0].start], run_at[part[-1].end - 1] + 1)

    layouts = []
    for form, extent in _forms(tuple(token.kind for token in tokens)):
        own = tokens[extent]
        fields = [(name, span(own[at])) for name, at in form.fields.items()]
        listed = own[form.fields.get("amounts", slice(0))]
        amounts = [span([x]) for x in listed if _is_found("FIGURE", (x.kind,))]
        layouts.append(_Layout(form, span(own), fields, amounts))
    return layouts


@lru_cache(maxsize=4096)
def _forms(kinds: tuple[Kind, ...]) -> list[tuple[Form, slice]]:
    """The first choice of shapes that covers every token, and the tokens of each."""
    opening = _matched(BEFORE_A_LINE, _encoded(kinds), 0)
    start = opening.end()
    matches = _cover(_encoded(kinds[start:]))
    if matches is None:
        return [(Form("", Meaning.UNREAD, kinds, {}), slice(None))]
    if opening["sent"] and not matches:
        return [(Form("a fact", Meaning.FACT, kinds, {"words": slice(None)}), slice(None))]
    forms = []
    for shape, found in matches:
        fields = _fields(found)
        extent = slice(start + found.start(), start + found.end())
        form = Form(shape, SHAPES[shape].meaning, kinds[extent], fields, bool(opening["sent"]))
        forms.append((form, extent))
    return forms


def _fields(found: re.Match[str]) -> dict[str, slice]:
    """Two groups, as `prize` and `prize_`, are one field that runs over both."""
    fields: dict[str, slice] = {}
    for group in filter(found.group, found.groupdict()):
        name, (start, end) = group.rstrip("_"), (x - found.start() for x in found.span(group))
        fields[name] = slice(fields[name].start if name in fields else start, end)
    return fields


def _cover(codes: str) -> list[tuple[str, re.Match[str]]] | None:
    """A search that takes the shapes in their order, and goes back from a dead end."""
    chosen: list[tuple[str, re.Match[str]]] = []
    untried, dead_ends = [_shapes_at(codes, 0, None)], set()
    while codes and untried:
        if not (step := next(untried[-1], None)):
            untried.pop()
            chosen = chosen[:-1]
            continue
        shape, found = step
        end = _matched(BETWEEN_SHAPES, codes, found.end()).end()
        if end == len(codes):
            return [*chosen, step]
        if (end, shape) not in dead_ends:
            dead_ends.add((end, shape))
            chosen.append(step)
            untried.append(_shapes_at(codes, end, SHAPES[shape].meaning))
    return None if codes else []


def _shapes_at(
    codes: str, start: int, after: Meaning | None
) -> Iterator[tuple[str, re.Match[str]]]:
    for name, shape in SHAPES.items():
        # An amount that is left over from a player or a prize is not a list of its own.
        is_left_over = shape.meaning is Meaning.AMOUNTS and after in (Meaning.PLAYER, Meaning.PRIZE)
        if not is_left_over and (found := _compiled(shape.pattern).match(codes, start)):
            yield name, found


def _matched(pattern: str, codes: str, start: int) -> re.Match[str]:
    found = _compiled(pattern).match(codes, start)
    assert found, "these patterns match even nothing"
    return found


@lru_cache(maxsize=4096)
def _is_found(pattern: str, kinds: tuple[Kind, ...]) -> bool:
    return bool(_compiled(pattern).search(_encoded(kinds)))


def _encoded(kinds: tuple[Kind, ...]) -> str:
    return "".join(map(_CODES.__getitem__, kinds))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expanded(pattern))


@cache
def _expanded(pattern: str) -> str:
    """With a character for each kind. A choice of single kinds becomes a set, which is quicker."""

    def meaning(word: re.Match[str]) -> str:
        return _expanded(PIECES[word[0]]) if word[0] in PIECES else _CODES[Kind[word[0]]]

    expanded = re.sub(r"\s+", "", re.sub(r"\b[A-Z][A-Z_]+\b", meaning, pattern))
    if re.fullmatch(r"\w+(\s*\|\s*\w+)*", pattern) and "(" not in expanded:
        return "[" + re.sub(r"[|\[\]]", "", expanded) + "]"
    return "(?:" + re.sub(r"\((?!\?)", "(?:", expanded) + ")"
