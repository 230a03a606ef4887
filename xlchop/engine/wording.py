"""The sentences of a deal, which the sheets and the command both say.

An outline lists sentences in the order in which they are said, each under the name of a fact. A
host gives every fact as text, and a sentence is said if its own fact is not empty.
"""

from collections.abc import Mapping
from typing import TypeAlias

from xlchop.engine.slips import PRIZE_STEP, STACK_STEP

Outline: TypeAlias = Mapping[str, str]

YES = "yes"  # a fact that only has to be true
MOST_NAMED, MOST_LISTED = 12, 30  # players: in one warning, and in the chat line

ABOUT_THE_INPUTS: Outline = {
    "like_percentages": "The prizes{first_prize_cell} look like percentages: give them as amounts.",
    "left_out": "Left out, having no chips: {left_out}.",
    "nameless": "No name is typed for {nameless}. If they are out, clear the chips too.",
    "repeated_name": 'Check the names: more than one player is called "{repeated_name}".',
    "far_ahead": f"Check the chips of {{far_behind}} and {{far_ahead}}: they are over {STACK_STEP} "
    "times apart.",
    "steep_place": f"Check the prizes: place {{steep_place}} is over {PRIZE_STEP} times the next.",
    "exceeded_pool": "The prizes come to more than the pool on Prizes, {exceeded_pool}.",
    "untyped_places": "Prizes pays {untyped_places} places, but only the prizes typed on Deal "
    "count. Type them all there, or none.",
    "large_fee": "The fee is read as {large_fee}. For fifty cents on a sheet, type '$0.50",
    "large_cut": "The cut is read as {large_cut}. For fifty cents on a sheet, type '$0.50",
    "without_bounty": "Others have a bounty, but not: {without_bounty}.",
    "check_lacks": "The chips were not checked: that needs {check_lacks}.",
    "recount": "The chip check failed: the count is {recount}. Have the floor person recount.",
}
UNPAYABLE: Outline = {
    "imbalance": "UNBALANCED: the adjustments sum to {imbalance}, not 0.",
    "negative_payout": "Adjusted to less than nothing, and so must pay in: {negative_payout}.",
}
ABOUT_THE_PAYOUTS: Outline = {
    "satellite": "This is a satellite, and nobody can win more than a seat: use ICM. If they are "
    "not seats, set the top prizes to cash.",
    "above_first_prize": "Paid more than first prize{on_a_win}: {above_first_prize}.",
    "below_floor": "Paid less than the floor, which is already won: {below_floor}.",
    "unequal_by_rounding": "Equal stacks are paid differently by rounding: {unequal_by_rounding}.",
    "off_unit": "Adjusted by part of a rounding unit: {off_unit}.",
    "zero_floor": "The floor is zero on the bubble, so this is just the proportional split: use "
    "ICM.",
    "proportional": "The proportional split is a common mistake.",
}
ABOUT_A_LADDER: Outline = {
    "large_fee": ABOUT_THE_INPUTS["large_fee"],
    "too_many_places": "It pays {too_many_places} places, but only {entries} entered.",
}
TERMS: Outline = {
    "saved": "The save of {saved} for the bubble {saved_places} came off {save_source}.",
    "cut": "Cut: {cut}.",
    "set_aside": "Left to play for: {set_aside}.",
    "lock": "Everyone locks up {lock}.",
    "odd_money": "Odd money: {odd_money}.",
}
CHAT: Outline = {
    "event": "{event}.",
    "save": "A save of {save} for the next {saved_places}. Prizes now: {saved_prizes}. By ICM: "
    "{gains}. Play on.",
    "payouts": "{method}{adjusted}: {payouts}.",
    "agreed": "Agreed: {agreed}.",
    **TERMS,
    "bounties": "Bounties on top, {bounty_rule}: {bounties}.",
    "odd_bounty_money": "Odd bounty money: {odd_bounty_money}.",
    "seat_takers": "Seats of {seat}: {seat_takers}. Cash: {cash_takers}.",
    "warnings": "CHECK: {warnings}",
}

# The parts from which those facts are made.
AND_MORE = " and {count} more"
ADJUSTED, ON_A_WIN, FROM_CELL = ", adjusted", ", should they win", " from cell {cell}"
WITH_PERCENTAGE, ROUNDED_UP = "{amount} ({percentage}{rounded_up})", ", rounded up"
CHIP_GAP = "{chips} {way} ({share})"
PAYS_IN, TAKES_TOO = "{name} pays in {amount}", "{name} also takes {amount}"
ONE_PLACE, SOME_PLACES = "place", "{count} places"
SAVE_SOURCES = {"top": "the top prizes", "each": "each of the {paid} prizes"}
BOUNTY_RULES = {"own": "each their own", "chips": "shared by chips"}
ON_THE_BUBBLE = "This is the bubble: {paid} of the {players} are paid."


def said(outline: Outline, facts: Mapping[str, str]) -> list[str]:
    return [sentence.format_map(facts) for fact, sentence in outline.items() if facts[fact]]
