"""The ladder that a card room would post: real steps, bands, and round figures (docs/method.md)."""

import math
from decimal import Decimal
from itertools import accumulate
from operator import mul

# Medians of real events: 2nd to 9th, each as a share of the prize above.
_STEPS = (0.62, 0.70, 0.74, 0.75, 0.76, 0.76, 0.77, 0.78)
# The same for each band, by its last place.
_BAND_STEPS = {12: 0.78, 15: 0.78, 18: 0.80, 27: 0.82, 36: 0.77, 45: 0.84, 63: 0.84, 81: 0.80}
_LATER_GROWTH, _LATER_STEP = 1.4, 0.78  # of each band after those
CLUB_SHARES = {2: (65, 35), 3: (50, 30, 20)}  # what clubs pay, when they pay so few
THREE_FIGURES_FROM = 10_000


def bands(places: int) -> dict[int, float]:
    """The last place of each band, as far as `places`, and its prize as a share of first."""
    steps = dict(enumerate((1.0, *_STEPS), 1)) | _BAND_STEPS
    while max(steps) < places:
        steps[round(max(steps) * _LATER_GROWTH)] = _LATER_STEP
    return {
        last: round(x, 12) for last, x in zip(steps, accumulate(steps.values(), mul), strict=True)
    }


def room_ladder(notes: int, places: int, unit: Decimal, first: int, min_cash: int) -> list[int]:
    """Each place's prize, in notes. `first` and `min_cash` can be met, and are 0 if not given.

    It works from the last place up, so that each rounding is shared among the places above.
    """
    weights = _weights(places)
    base = min_cash or _base_under(first, notes, weights)
    if base:
        weights = [weight - weights[-1] for weight in weights]
    open_weights = weights[1:] if first else weights
    left, prizes = notes - first, [0]
    for above, weight_left in reversed(list(enumerate(accumulate(open_weights)))):
        weight, below = open_weights[above], prizes[-1]
        if below and weight == open_weights[above + 1]:
            wanted = below
        elif weight:
            wanted = _round(base + (left - (above + 1) * base) * weight / weight_left, unit)
        else:
            wanted = min_cash or _round(base, unit)
        least = max(1, below, left - above * (first or left))
        prizes.append(max(least, min(wanted, left // (above + 1))))
        left -= prizes[-1]
    from_the_top = prizes[:0:-1]
    return [first, *from_the_top] if first else from_the_top


def _base_under(first: int, notes: int, weights: list[float]) -> float:
    """A low first prize flattens the whole ladder, or second would match it: what all get, or 0."""
    top, bottom, total, places = weights[0], weights[-1], sum(weights), len(weights)
    if not 0 < first * total < notes * top:
        return 0
    return (notes * (top - bottom) - first * (total - places * bottom)) / (places * top - total)


def _weights(places: int) -> list[float]:
    weights: list[float] = list(CLUB_SHARES.get(places, ()))
    for last, weight in bands(places).items():
        weights += [weight] * (min(last, places) - len(weights))
    return weights


def _round(notes: float, unit: Decimal) -> int:
    """The nearest number of notes that makes a round figure."""
    cents, cents_in_a_note = round(notes * float(unit) * 100, 6), max(1, round(unit * 100))
    figures = 3 if cents >= 100 * THREE_FIGURES_FROM else 2
    grain = 10 ** max(0, len(str(int(cents))) - figures)
    step: int = grain // math.gcd(grain, cents_in_a_note)
    return step * math.floor(round(notes / step, 6) + 0.5)
