"""One cell, or one word of a flag, read as a free line would be."""

from xlchop.inputs.clauses import Clause, clauses_of
from xlchop.inputs.columns import is_amount
from xlchop.inputs.shapes import Meaning

_OTHER_FIELDS = {"index", "second", "prize", "bounty"}
# What may follow an amount, but is not known by its own words not to matter, as (30 bb) is.
UNKNOWN_REMARK = """(?! REMARK | BOUNTY | LINK | BLIND | COST) ANY_WORD
    | NUMBER | DIGITS | AMOUNT | SIGNED | ARROW"""


def figure_and_remark(cell: object) -> tuple[object, str]:
    """An amount without its asides, and those if they are not known. Any other cell is left whole.

    >>> figure_and_remark("2,950,000 (15bb)"), figure_and_remark("$70* (plus a seat)")
    (('2,950,000', ''), ('$70', '(plus a seat)'))
    """
    if not isinstance(cell, str) or not cell or is_amount(cell):
        return cell, ""
    player = _only_a_player(f"Xxx: {cell}")
    if not player or player.fields["name"] != "Xxx" or not player.form.has("^ WORD COLON FIGURE"):
        return cell, ""
    has_words = player.form.has(UNKNOWN_REMARK, "remark")
    return player.fields["chips"], player.fields["remark"] if has_words else ""


def name_and_chips(entry: str) -> tuple[str, str] | None:
    """
    >>> name_and_chips("Bo: 3k (10 bb)"), name_and_chips("Dave 2 300")
    (('Bo', '3k'), None)
    """
    player = _only_a_player(entry)
    if not player or (" " in player.fields["chips"][:4] and ":" not in entry):
        return None
    return player.fields["name"], player.fields["chips"]


def listed_amounts(entry: str) -> list[str]:
    """The amounts of a list such as 500/300/200, or else the entry itself."""
    clauses = clauses_of(0, entry)
    is_a_list = len(clauses) == 1 and clauses[0].meaning is Meaning.AMOUNTS
    return list(clauses[0].amounts) if is_a_list else [entry]


def _only_a_player(text: str) -> Clause | None:
    clauses = clauses_of(0, text)
    is_one = len(clauses) == 1 and clauses[0].meaning is Meaning.PLAYER
    return clauses[0] if is_one and _OTHER_FIELDS.isdisjoint(clauses[0].fields) else None
