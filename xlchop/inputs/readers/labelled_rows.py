"""Whether a row called Total, Pool or Rake is a player: by its figure, and by where it stands."""

import math

from xlchop.engine.table import show
from xlchop.inputs.columns import is_blank, is_percentage, quoted
from xlchop.inputs.in_text import is_figure, rough_size
from xlchop.inputs.labels import SURE_LABELS, Label, label_of
from xlchop.inputs.listing import Listing, PlayerLine, sizes_of, total_of

_NO_PLAYER = "a total or the like"
# Shares of the smallest stack. The less likely a word is as a name, the more it needs to be one.
_LEAST_SHARE = {Label.STAKES_OR_NAME: 1, Label.BLIND_OR_NAME: 1 / 3}
_FAIR_SHARE, _TINY_SHARE = 1 / 3, 1 / 20
_NEARLY_ALL = 0.9  # of the chips, as a total has that was not kept up to date


def remove_labelled_rows(listing: Listing) -> None:
    labels = [label_of(line.name) for line in listing.players]
    *above, last = sizes_of(listing.players[-100:]) or [0]
    if any(labels) or 2 * last >= sum(above):  # else a million rows need not be read twice
        _remove_facts(listing, labels)
        _remove_totals(listing)


def _remove_facts(listing: Listing, labels: list[Label | None]) -> None:
    """Take out rows such as "Entries 29", and note a pool."""
    lines = listing.players
    rows = list(zip(lines, labels, sizes_of(lines), strict=True))
    plain = [line for line, label, _ in rows if not label] or lines[-1:]
    stacks = [size for _, label, size in rows if size and not label] or [1]
    smallest, mean, facts = min(stacks), math.fsum(stacks) / len(stacks), []
    for index, (line, label, size) in enumerate(rows):
        if not label or label in (Label.TOTAL, Label.TOTAL_OR_NAME):
            continue
        is_between = line.row <= plain[-1].row and (line.is_listed or line.row >= plain[0].row)
        is_among = is_between or _has_the_next_prize(lines, index)
        is_mean = label is Label.AVERAGE and math.isclose(size, mean, rel_tol=0.1)
        is_money = line.is_money_beside(plain[-1])
        if is_figure(line.chips) and _is_pool(listing, label, size, is_money) and not is_among:
            listing.take_pool(line.row, line.chips)
        elif is_money or (is_mean and not is_between) or not is_figure(line.chips):
            listing.skip(line.row, line.text, _NO_PLAYER)
        elif _counts(listing, line, label, size / smallest, is_among):
            continue
        facts.append(line)
    listing.remove(facts)


def _is_pool(listing: Listing, label: Label, size: float, is_money: bool) -> bool:
    """Pool or Pot is no name if the prizes add up to it, or are percentages of nothing else."""
    if label is not Label.POOL_OR_NAME or listing.pool is not None:
        return label is Label.POOL
    in_percent = any(is_percentage(line.amount) for line in listing.prizes[:9])
    return is_money or in_percent or math.isclose(size, total_of(listing.prizes))


def _counts(listing: Listing, line: PlayerLine, label: Label, share: float, is_among: bool) -> bool:
    """Whether the row counts as a player, with a CHECK if that is in doubt."""
    name, size = str(line.name).strip(), rough_size(line.chips)
    least = _LEAST_SHARE.get(label, _TINY_SHARE)
    if line.is_listed and is_among:
        counts, is_doubtful = True, label in SURE_LABELS
    elif label in SURE_LABELS:
        is_like_a_row = line.is_listed or (size >= 1000 and label is not Label.AVERAGE)
        counts, is_doubtful = False, is_like_a_row and share >= _FAIR_SHARE and " " not in name
    elif line.is_listed:
        counts, is_doubtful = True, share < min(least, _FAIR_SHARE)
    elif share < _TINY_SHARE and (size < 100 or (label is Label.STAKES_OR_NAME and not is_among)):
        counts, is_doubtful = False, False
    else:
        is_a_phrase = " " in name and name.split()[-1].islower()  # Big blind
        counts, is_doubtful = is_among or (share >= least and not is_a_phrase), True
    if is_doubtful:
        listing.ask_if_a_player(line, counts=counts)
    elif not counts:
        listing.skip(line.row, line.text, _NO_PLAYER)
    return counts


def _remove_totals(listing: Listing) -> None:
    """A row is a total when its figures add up to one. One that is only called so is queried."""
    lines, sizes = listing.players, sizes_of(listing.players)
    called = [index for index, line in enumerate(lines) if label_of(line.name) is Label.TOTAL]
    whole = math.fsum(sizes) - math.fsum(sizes[index] for index in called)
    totals, start = [], 0
    if len(lines) - len(called) > 2 and _ends_with_total(listing, sizes[-1], whole - sizes[-1]):
        totals, whole = lines[-1:], whole - sizes[-1]
    for index in called:
        line, size = lines[index], sizes[index]
        adds_up = math.isclose(size, whole) or math.isclose(size, math.fsum(sizes[start:index]))
        if is_figure(line.chips) and not adds_up and not line.is_money_beside(lines[index - 1]):
            is_cut_at_its_comma = size in divmod(whole, 1000)
            is_footer = line is lines[-1] and (size >= _NEARLY_ALL * whole or is_cut_at_its_comma)
            is_paid = index > 1 and _has_the_next_prize(lines, index)
            if line.is_listed and (is_paid or not is_footer):
                listing.ask_if_a_player(line, counts=True)
                continue
            counted = f"the players have {show(whole)}"
            listing.doubt(line.row, f"the total says {quoted(line.chips)}, but {counted}")
        totals.append(line)
        start = index + 1
    for line in totals:
        listing.skip(line.row, line.text, _NO_PLAYER)
    listing.remove(totals)


def _ends_with_total(listing: Listing, size: float, of_the_others: float) -> bool:
    """Whether the last row sums the others, though no word that is sure says so."""
    *others, last = lines = listing.players
    label = label_of(last.name)
    is_called_so = label is Label.TOTAL_OR_NAME and not _has_the_next_prize(lines, -1)
    if label is Label.TOTAL or not math.isclose(size, of_the_others):
        if is_called_so and size > _NEARLY_ALL * of_the_others:
            listing.ask_if_a_player(last, counts=True)
        return False
    prize, prizes = rough_size(last.prize), math.fsum(rough_size(x.prize) for x in others)
    is_unnamed = is_blank(last.name) and not any(is_blank(line.name) for line in others)
    is_total = is_called_so or is_unnamed or (prize > 0 and math.isclose(prize, prizes))
    if not is_total and len(others) > 2:
        listing.doubt(last.row, "counted as a player, though its chips are the sum of the others")
    return is_total


def _has_the_next_prize(lines: list[PlayerLine], index: int) -> bool:
    return index != 0 and 0 < rough_size(lines[index].prize) <= rough_size(lines[index - 1].prize)
