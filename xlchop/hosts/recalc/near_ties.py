"""Formulas that turn on two numbers so nearly equal that each program has its own answer."""

from xlchop.hosts.recalc import with_formualizer
from xlchop.hosts.recalc.book import Block, Book
from xlchop.xlsx.addresses import CellRef, size
from xlchop.xlsx.formula import Kind, Node, Token, parse

_IF_EQUAL = {"=": "TRUE", "<=": "TRUE", ">=": "TRUE", "<>": "FALSE", "<": "FALSE", ">": "FALSE"}
# Within 1E-11, in squares, since ABS does not take an array.
_ARE_CLOSE = "IFERROR(ISNUMBER({0})*ISNUMBER({1})*((({0})-({1}))^2<=1E-22*(1+({0})^2)),0)"


def results_if_equal(
    book: Book, wanted: set[CellRef], known: dict[CellRef, Block]
) -> dict[CellRef, Block]:
    """What those of the `wanted` formulas that compare numbers give, if close ones are equal."""
    texts = {ref: book.formulas[ref].text for ref in wanted}
    comparing = {x: text for x, text in texts.items() if any(sign in text for sign in "<=>")}
    lenient = {x: new for x, text in comparing.items() if (new := _lenient(parse(text))) != text}
    if not lenient:
        return {}
    twin = Book(book.package.copy())
    for ref, text in lenient.items():
        twin.sheets[ref.sheet].set_formula(ref.coord, text, book.formulas[ref].array_area)
    results = with_formualizer.results(twin, {x: known[x] for x in known.keys() - lenient.keys()})
    return {ref: results[ref] for ref in lenient}


def _lenient(nodes: list[Node]) -> str:
    pieces = [
        x.text
        if isinstance(x, Token)
        else f"{x.opener.text}{','.join(map(_lenient, x.arguments))})"
        for x in nodes
    ]
    signs = [n for n, piece in enumerate(pieces) if piece in _IF_EQUAL]
    if len(signs) != 1 or any(map(_is_text_or_a_range, nodes)):
        return "".join(pieces)
    (sign,) = signs
    are_close = _ARE_CLOSE.format("".join(pieces[:sign]), "".join(pieces[sign + 1 :]))
    return f"IF({are_close},{_IF_EQUAL[pieces[sign]]},{''.join(pieces)})"


def _is_text_or_a_range(node: Node) -> bool:
    if not isinstance(node, Token):
        return False
    return node.text.startswith('"') or (node.kind is Kind.CELLS and size(node.body) != (1, 1))
