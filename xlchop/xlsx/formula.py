"""The one scanner of formula text, as a file stores it: English names, commas, no leading =."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from openpyxl.formula.translate import Translator


class Kind(IntEnum):  # not Enum, which is slow to hash
    CONSTANT = auto()  # a number, a text, TRUE or an error
    ARRAY = auto()  # {1,2;3,4}
    CELLS = auto()  # A1, $A$1:B2, A:A or 1:3
    NAME = auto()
    TABLE = auto()  # Players[Chips]
    FUNCTION = auto()  # with its opening bracket
    SPACE = auto()
    SIGN = auto()  # an operator, a comma or a bracket


class Token(NamedTuple):
    kind: Kind
    text: str
    prefix: str = ""  # up to and including the !
    body: str = ""  # the rest, without a function's bracket

    @property
    def link(self) -> int:
        """The number of the link to another file, as in [2]Sheet1!A1, or 0."""
        found = _LINK.match(self.prefix)
        return int(found[1]) if found else 0

    @property
    def sheet(self) -> str:
        name = self.prefix.removesuffix("!")
        return name[1:-1].replace("''", "'") if name.startswith("'") else name

    @property
    def is_unfixed(self) -> bool:
        """Whether it has a column or a row with no $ before it."""
        return bool(_UNFIXED.search(self.body))

    @property
    def function(self) -> str:
        """A function's name as it is typed, without the marks that a file adds."""
        return _FILE_MARKS.sub("", self.body.upper())


@dataclass
class Bracket:
    """A function with its arguments, or a plain pair of brackets."""

    opener: Token
    arguments: list[list["Node"]] = field(default_factory=lambda: [[]])


Node: TypeAlias = Token | Bracket

_TEXT = r'"[^"]*(?:""[^"]*)*"'
_PREFIX = r"(?:'[^']*(?:''[^']*)*'|\[\d+\][\w.:]*+|[\w.]++(?::[\w.]++)?|\#REF)!"
_COLUMN, _ROW = r"\$?[A-Za-z]{1,3}", r"\$?\d{1,7}"
_CELLS = rf"(?:{_COLUMN}{_ROW}(?::{_COLUMN}{_ROW})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})(?![\w.(\[!])"
_NAME = r"(?:[^\W\d]|\\)[\w.\\?]*+"
_HEADING = r"(?:'.|[^\[\]'])*"  # an apostrophe escapes a bracket in it
_ITEM = rf"\[{_HEADING}\]"
_CONSTANT = (
    rf"{_TEXT}|(?:\d+\.?\d*|\.\d+)(?:[Ee][-+]?\d+)?|\#[A-Z/0_]+[!?]?|(?i:TRUE|FALSE)(?![\w.(\[])"
)
_FORMS = {
    Kind.CELLS: _CELLS,
    Kind.CONSTANT: _CONSTANT,
    Kind.FUNCTION: rf"{_NAME}\(",
    Kind.TABLE: rf"(?:{_NAME})?(?:{_ITEM}|\[\s*(?:{_ITEM}[,:\s]*+)+{_HEADING}\])",
    Kind.NAME: _NAME,
    Kind.ARRAY: rf'\{{(?:{_TEXT}|[^"}}])*+\}}',
    Kind.SPACE: r"\s+",
    Kind.SIGN: r"<>|<=|>=|.",
}
_TOKEN = re.compile(rf"[(),*/&=+^-]|(?:{_PREFIX})?(?:{'|'.join(_FORMS.values())})", re.DOTALL)
_PARTS = re.compile(
    rf"(?P<prefix>{_PREFIX})?(?:{'|'.join(f'(?P<{k.name}>{form})' for k, form in _FORMS.items())})",
    re.DOTALL,
)
_UNFIXED = re.compile(r"(^|:)[^$]|[A-Za-z]\d")
_LINK = re.compile(r"'?\[(\d+)\]")
_FILE_MARKS = re.compile(r"^(?:_XL(?:FN|WS|UDF|L)\.)+")


def scan(formula: str) -> list[Token]:
    """Tokens whose texts, joined, are the formula again.

    >>> [token.text for token in scan("SUM('Club night'!A1:A3,\\"A1\\")")]
    ['SUM(', "'Club night'!A1:A3", ',', '"A1"', ')']
    """
    return list(map(_token, _TOKEN.findall(formula)))


def distinct_tokens(formula: str) -> Iterator[Token]:
    return map(_token, set(_TOKEN.findall(formula)))


def rewritten(formula: str, rewrite: Callable[[Token], str]) -> str:
    return "".join(map(rewrite, scan(formula)))


def parse(formula: str) -> list[Node]:
    """The tokens, nested by their brackets. An unclosed bracket ends with the formula."""
    top = Bracket(Token(Kind.SIGN, ""))
    unclosed = [top]
    for token in scan(formula):
        if token.kind is Kind.FUNCTION or token.text == "(":
            bracket = Bracket(token)
            unclosed[-1].arguments[-1].append(bracket)
            unclosed.append(bracket)
        elif token.text == ")" and len(unclosed) > 1:
            unclosed.pop()
        elif token.text == "," and len(unclosed) > 1:
            unclosed[-1].arguments.append([])
        else:
            unclosed[-1].arguments[-1].append(token)
    return top.arguments[0]


def spelled(nodes: list[Node], respell: Callable[[Bracket, list[str]], str | None]) -> str:
    """Text again. `respell` gets each bracket with its arguments' texts; None leaves it be."""
    pieces = []
    for node in nodes:
        if isinstance(node, Token):
            pieces.append(node.text)
            continue
        arguments = [spelled(argument, respell) for argument in node.arguments]
        pieces.append(respell(node, arguments) or f"{node.opener.text}{','.join(arguments)})")
    return "".join(pieces)


def without_spaces(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if isinstance(node, Bracket) or node.kind is not Kind.SPACE]


def shifted(tokens: list[Token], rows: int, columns: int) -> str:
    """The formula as it reads when it is copied down and across.

    >>> shifted(scan("SUM(B$2:B2,$A:A)"), 1, 1)
    'SUM(C$2:C3,$A:B)'
    """
    move: Callable[[str, int, int], str] = Translator.translate_range
    return "".join(
        x.prefix + move(x.body, rows, columns) if x.kind is Kind.CELLS else x.text for x in tokens
    )


def sheet_prefix(title: str) -> str:
    if re.fullmatch("[A-Za-z]{4,}", title) and title.upper() not in ("TRUE", "FALSE"):
        return f"{title}!"
    return "'" + title.replace("'", "''") + "'!"


@lru_cache(maxsize=200_000)
def _token(text: str) -> Token:
    found = _PARTS.fullmatch(text)
    if found is None or found.lastgroup is None:
        return Token(Kind.SIGN, text)
    kind, body = Kind[found.lastgroup], found[found.lastgroup]
    return Token(kind, text, found["prefix"] or "", body[:-1] if kind is Kind.FUNCTION else body)
