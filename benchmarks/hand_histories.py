"""How many real hands the replay reads, by site, and how many PokerKit's parsers do.

    python -m benchmarks.hand_histories FOLDER... [--faults]

A FOLDER is `regression-test-files/tour` of an fpdb repository, with a folder for each site.
"""

import logging
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter, defaultdict
from contextlib import redirect_stderr
from io import StringIO
from itertools import zip_longest
from pathlib import Path

import chardet
from pokerkit import HandHistory
from tabulate import tabulate

from xlchop import pot_stacks
from xlchop.cli.allin_history import spot_in
from xlchop.engine.errors import XlchopError
from xlchop.hands.decision import last_all_in
from xlchop.hands.history import replays
from xlchop.hands.listings import HandFigures
from xlchop.hands.replay import Replay
from xlchop.inputs.readers.text import decoded, lines_of

POKERKIT = {
    "Stars": HandHistory.from_pokerstars,
    "FTP": HandHistory.from_full_tilt_poker,
    "PartyPoker": HandHistory.from_partypoker,
    "iPoker": HandHistory.from_ipoker_network,
}
COVERED = (*POKERKIT, "GGPoker", "Winamax", "PacificPoker", "Bovada", "Winning")
COLUMNS = (
    "hands",
    "pot agrees",
    "no pot given",
    "CHECK",
    "refused",
    "PokerKit",
    "all-ins",
    "three-way",
    "next agrees",
    "next differs",
)


def outcome(hand: Replay) -> str:
    if hand.fault:
        return "refused"
    if "posted" in hand.lacks or hand.skipped:
        return "CHECK"
    return "pot agrees" if hand.is_confirmed else "no pot given"


def all_in_outcomes(hand: Replay, following: Replay | None) -> list[str]:
    """A second check: Hero should start the next hand with the chips of one of the five states."""
    if hand.fault or not hand.hero or not last_all_in(hand, hand.hero):
        return []
    try:
        spot = spot_in(HandFigures(hand=hand), None, None, ())
    except XlchopError:
        return ["all-ins", "three-way"]
    if not following or not following.hero:
        return ["all-ins"]
    after = following.stacks[following.hero]
    stacks = [hand.stacks[x] for x in hand.live]
    for pair in ((None, 1), (1, 2), (1, 1), (2, 1), (1, None)):
        rank_of = dict(zip((spot.hero, spot.opponent), pair, strict=True))
        bets = [hand.behind(x) if rank_of.get(x) else spot.posted[x] for x in hand.live]
        ends = pot_stacks(stacks, bets, list(map(rank_of.get, hand.live)), [*hand.antes.values()])
        if abs(ends[list(hand.live).index(spot.hero)] - after) <= 1:
            return ["all-ins", "next agrees"]
    return ["all-ins", "next differs"]


def hands_of(file: Path) -> list[Replay]:
    """A file that is refused whole counts as one hand."""
    text, _ = decoded(file.read_bytes(), file.name)
    if not (hands := replays(file.name, lines_of(file.name, text))):
        raise XlchopError(f"{file.name} has no hand")
    return hands


def by_pokerkit(site: str, file: Path) -> int:
    data = file.read_bytes()
    text = data.decode(chardet.detect(data)["encoding"] or "utf-8", "replace").replace("\r", "")
    with redirect_stderr(StringIO()):  # it reports each hand that it cannot parse
        return sum(1 for _ in POKERKIT[site](text)) if site in POKERKIT else 0


def measure(folders: list[Path], *, faults: bool) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seen: set[tuple[object, ...]] = set()  # the repositories share most of their files
    for folder in folders:
        for file in sorted(x for x in folder.glob("*/**/*") if x.suffix in (".txt", ".xml")):
            site = file.relative_to(folder).parts[0]
            tally = counts[site if site in COVERED else "(other sites)"]
            try:
                hands = hands_of(file)
            except XlchopError as error:
                if (site, file.name) not in seen:
                    tally.update(["hands", "refused"])
                    print(f"{site} refused {error}\n" * faults, end="")
                seen.add((site, file.name))
                continue
            hands = [x for x in hands if _key(x) not in seen]
            seen.update(map(_key, hands))
            tally["PokerKit"] += by_pokerkit(site, file) if hands else 0
            for hand, following in zip_longest(hands, hands[1:]):
                results = [outcome(hand), *all_in_outcomes(hand, following)]
                tally.update(["hands", *results])
                if faults and (results[0] != "pot agrees" or "next differs" in results):
                    print(site, *results, hand.fault or (file.name, hand.id))
    counts["covered"] = sum((counts[site] for site in COVERED), Counter())
    print(tabulate([[x, *(y[z] for z in COLUMNS)] for x, y in counts.items()], ["", *COLUMNS]))


def _key(hand: Replay) -> tuple[object, ...]:
    return hand.id, *(seat.chips for seat in hand.seats)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--faults", action="store_true", help="list each hand that is not confirmed"
    )
    arguments = parser.parse_args()
    logging.disable()
    measure(arguments.folders, faults=arguments.faults)
