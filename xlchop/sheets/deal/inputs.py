"""What is typed for a deal. A term listed here gets a box on Terms, and a flag of `xlchop deal`."""

from xlchop.engine.bounties import BountyRule
from xlchop.engine.chip_check import DEFAULT_TOLERANCE
from xlchop.engine.chops import Method
from xlchop.engine.terms import DEFAULT_UNIT, REST, SaveSource, TopPrizes
from xlchop.sheets.kit.declarations import Input, Kind

DEAL, TERMS, CHOP = "Deal", "Terms", "Chop"  # the sheets that hold them
ON_TERMS = f" on {TERMS}"

METHOD = Input(
    "deal_method", Kind.CHOICE, "Method", "how to share", Method.FLOOR, choices=tuple(Method)
)
LADDER = Input("deal_ladder", Kind.AMOUNT, "Prizes")
NAMES = Input("deal_names", Kind.TEXT, "Names")
STACKS = Input("deal_stacks", Kind.SIZE, "Chips")
AGREED = Input("deal_agreed", Kind.AMOUNT_OR_SHARE, "Agreed payouts")
ADJUSTMENTS = Input("deal_adjustments", Kind.SIGNED, "Adjustments")
BOUNTIES = Input("deal_bounties", Kind.AMOUNT, "Bounties")
PLAYER_COLUMNS = (NAMES, STACKS, AGREED, ADJUSTMENTS, BOUNTIES)
PRIZE_ROW = "deal_prizes"  # a result: the prizes in use, across Chop

EVENT = Input("deal_event", Kind.TEXT, "Event and date", "a title for the agreement")
CURRENCY = Input("deal_currency", Kind.TEXT, "Currency", "a sign such as $ or €")

LOCK = Input("deal_lock", Kind.AMOUNT_OR_SHARE, "Lock up", "everyone gets at least this")
SET_ASIDE = Input(
    "deal_set_aside", Kind.AMOUNT_OR_SHARE, "Left to play for",
    "for the winner: 200, 10%, or rest (all above the lock)", word=REST,
)  # fmt: skip
UNIT = Input(
    "deal_unit", Kind.AMOUNT, "Round to", "the smallest coin or note", float(DEFAULT_UNIT),
    above_zero=True,
)  # fmt: skip
CUT = Input("deal_cut", Kind.AMOUNT_OR_SHARE, "Cut or tip", "taken off every prize, as 30 or 3%")
SAVE = Input(
    "deal_save", Kind.AMOUNT_OR_SHARE, "Save", "what the bubble is paid; leave it in all night"
)
SAVE_FROM = Input(
    "deal_save_from", Kind.CHOICE, "Save from", "the top prizes, or each alike", SaveSource.TOP,
    choices=tuple(SaveSource),
)  # fmt: skip
SAVE_PLACES = Input(
    "deal_save_places", Kind.COUNT, "Places saved", "how many get the save", 1, above_zero=True
)
BOUNTY = Input("deal_bounty", Kind.AMOUNT, "Bounty", "on every head with none typed on Deal")
TOP_PRIZES = Input(
    "deal_top_prizes", Kind.CHOICE, "Equal top prizes", "a satellite's seats, or cash",
    TopPrizes.SEATS, choices=tuple(TopPrizes),
)  # fmt: skip
BOUNTY_RULE = Input(
    "deal_bounty_rule", Kind.CHOICE, "Bounty rule", "keep your own, or share by chips",
    BountyRule.OWN, choices=tuple(BountyRule),
)  # fmt: skip

CHIPS_IN_PLAY = Input(
    "deal_chips_in_play",
    Kind.SIZE,
    "Chips in play",
    "the clock's total, as a check on the count",
)
STARTING_STACK = Input(
    "deal_starting_stack", Kind.SIZE, "Starting stack", "the chips that a player starts with"
)
ENTRIES = Input("deal_entries", Kind.COUNT, "Entries", "how many entered")
REBUYS = Input("deal_rebuys", Kind.COUNT, "Rebuys", "how many rebuys were sold")
REBUY_CHIPS = Input(
    "deal_rebuy_chips", Kind.SIZE, "Rebuy chips", "the chips in a rebuy, if not a starting stack"
)
ADDONS = Input("deal_addons", Kind.COUNT, "Add-ons", "how many add-ons were sold")
ADDON_CHIPS = Input("deal_addon_chips", Kind.SIZE, "Add-on chips", "the chips in an add-on")
TOLERANCE = Input(
    "deal_tolerance", Kind.SHARE, "Tolerance", "how far out the count may be", DEFAULT_TOLERANCE
)

LABELS = (EVENT, CURRENCY)
# Each of these is a field of `Terms`, by its key.
MONEY_TERMS = (LOCK, SET_ASIDE, CUT, SAVE, SAVE_FROM, SAVE_PLACES, TOP_PRIZES, BOUNTY_RULE)
COUNTS = (ENTRIES, REBUYS, ADDONS)  # typed on Prizes, for the pool and the chip check
CHIPS_SOLD = (STARTING_STACK, REBUY_CHIPS, ADDON_CHIPS, TOLERANCE)
CHIP_CHECK = (CHIPS_IN_PLAY, *COUNTS, *CHIPS_SOLD)
SINGLES = (METHOD, *LABELS, *MONEY_TERMS, UNIT, *CHIP_CHECK)  # each is a flag too

BLOCKS = {  # of Terms
    "TONIGHT": (*MONEY_TERMS, BOUNTY, CHIPS_IN_PLAY, EVENT),
    "THE CLUB": (UNIT, CURRENCY, *CHIPS_SOLD),
    "CHIP CHECK": (),
}
