"""What is typed for a ladder. Each single input is also a flag of `xlchop ladder`."""

from xlchop.engine.ladders import DEFAULT_UNIT, Shape
from xlchop.sheets.deal import inputs as deal
from xlchop.sheets.kit.declarations import Input, Kind

TITLE = "Prizes"
MOST_PLACES = 50
# What the deal reads.
LADDER, FAULT, POOL, LARGE_FEE = "the ladder", "what stops the ladder", "the pool", "a large fee"

BUY_IN = Input("prizes_buy_in", Kind.AMOUNT, "Buy-in", "what each entry paid, fee included")
REBUY_PRICE = Input(
    "prizes_rebuy_price", Kind.AMOUNT, "Rebuy price", "what a rebuy cost, if not the buy-in"
)
ADDON_PRICE = Input("prizes_addon_price", Kind.AMOUNT, "Add-on price", "what an add-on cost")
FEE = Input("prizes_fee", Kind.AMOUNT_OR_SHARE, "Fee", "as 5 of each buy-in, or 10% of all takings")
GUARANTEE = Input("prizes_guarantee", Kind.AMOUNT, "Guarantee", "the least that the pool may be")

ROOM_OR_CURVE = Input(
    "prizes_shape", Kind.CHOICE, "Shape", "room is as card rooms post it", Shape.CURVE,
    choices=tuple(Shape),
)  # fmt: skip
PLACES = Input(
    "prizes_places",
    Kind.COUNT,
    "Places paid",
    "how many are paid, if not about 15%",
    above_zero=True,
)
FIRST = Input(
    "prizes_first",
    Kind.AMOUNT_OR_SHARE,
    "First prize",
    "if you want to set it, as 500 or 50%",
    above_zero=True,
)
MIN_CASH = Input(
    "prizes_min_cash", Kind.AMOUNT_OR_SHARE, "Minimum cash", "the least that a place pays"
)
UNIT = Input(
    "prizes_unit",
    Kind.AMOUNT,
    "Smallest note",
    "prizes are multiples of this",
    DEFAULT_UNIT,
    above_zero=True,
)
PERCENTAGES = Input("prizes_percentages", Kind.SHARE, "Percentages")

COUNTS = ENTRIES, REBUYS, ADDONS = deal.COUNTS
PRICES = (BUY_IN, REBUY_PRICE, ADDON_PRICE, FEE, GUARANTEE)
SHAPE = (PLACES, FIRST, MIN_CASH, UNIT, ROOM_OR_CURVE)

BLOCKS = {
    "THE LADDER": (ROOM_OR_CURVE,),
    "TONIGHT": (*COUNTS, GUARANTEE, PLACES, FIRST, MIN_CASH),
    "THE CLUB": (BUY_IN, REBUY_PRICE, ADDON_PRICE, FEE, UNIT),
    "THE POOL": (),
}
