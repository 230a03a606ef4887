"""xlchop branch"""

from argparse import Namespace
from typing import Any

from xlchop.books.storage import require_writable, write_atomically
from xlchop.cli import branch_report
from xlchop.cli.printing import print_json, say
from xlchop.engine.desk import Desk
from xlchop.inputs.columns import read_all
from xlchop.inputs.origins import Origin, located
from xlchop.sheets.edition import Edition

_FLAGS = {
    "stacks": "--stacks",
    "transfer": "--transfer",
    "win_chance": "--win",
    "seat_prizes": "--seat-prizes",
    "cash_prizes": "--cash-prizes",
}


def run(args: Namespace) -> None:
    if args.output:
        require_writable(args.output, force=args.force)
    with located({name: Origin(flag) for name, flag in _FLAGS.items()}):
        desk = Desk(**_given(args))
    if args.output:
        from xlchop.books.write import desk_book

        write_atomically(args.output, desk_book(Edition(args.edition), desk), replace=args.force)
    if args.json:
        print_json(branch_report.as_json(desk))
        return
    branch_report.print_report(desk)
    if args.output:
        say(f"Wrote {args.output}.")


def _given(args: Namespace) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, flag in _FLAGS.items():
        typed = getattr(args, flag.lstrip("-").replace("-", "_"))
        if isinstance(typed, list):
            given[name] = tuple(read_all(name, typed))
        elif typed is not None:
            (given[name],) = read_all(name, [typed], percent=name == "win_chance")
    return given
