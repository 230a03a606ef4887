"""xlchop deal"""

from argparse import Namespace
from collections.abc import Iterator

from xlchop.books.storage import require_writable, write_atomically
from xlchop.cli import deal_report
from xlchop.cli.figures import labelled, players_and_prizes, seats_of
from xlchop.cli.options import read_flags
from xlchop.cli.printing import print_json, say
from xlchop.cli.worked_deal import WorkedDeal
from xlchop.inputs.columns import read_all
from xlchop.inputs.figures import Figures
from xlchop.inputs.origins import Origin
from xlchop.sheets.deal import inputs
from xlchop.sheets.edition import PLAIN_PLAYERS, Edition


def run(args: Namespace) -> None:
    if args.output:
        require_writable(args.output, force=args.force, sources=[args.file, args.prizes_from])
    figures = gather(args)
    worked = WorkedDeal(figures)
    edition = _save(args, figures) if args.output else ""
    if args.json:
        print_json(deal_report.as_json(worked))
        return
    deal_report.print_report(worked, everyone=args.all)
    if edition:
        say(f"Wrote {args.output}, the {edition} edition.")


def gather(args: Namespace) -> Figures:
    figures = players_and_prizes(args, names_may_do=True)
    figures.options |= read_flags(args, inputs.SINGLES, figures.origins)
    for index, move in _by_name(figures, args, "adjust"):
        player = figures.players[index]
        figures.players[index] = player._replace(adjustment=player.adjustment + move)
    for index, payout in _by_name(figures, args, "agree"):
        figures.players[index] = figures.players[index]._replace(agreed=payout)
        figures.origins["agreed"] = Origin("--agree")
    return figures


def _by_name(figures: Figures, args: Namespace, key: str) -> Iterator[tuple[int, float]]:
    names, cells = labelled(getattr(args, key) or [])
    amounts = read_all(f"--{key}", cells, mark=args.decimal_mark)
    return zip(seats_of(figures, names, f"--{key}"), amounts, strict=True)


def _save(args: Namespace, figures: Figures) -> str:
    from xlchop.books.write import deal_book

    edition = Edition(args.edition)
    if len(figures.players) > PLAIN_PLAYERS and edition is Edition.PLAIN:
        edition = Edition.ADDIN
        figures.notes.append(
            f"the plain edition takes {PLAIN_PLAYERS} players, so the workbook is the addin "
            "edition; xlchop share makes a copy to send"
        )
    write_atomically(args.output, deal_book(edition, figures), replace=args.force)
    return edition
