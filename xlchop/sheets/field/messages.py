"""What the Field sheet says: what to fix, and what it assumes."""

from xlchop.sheets.field.model import Model
from xlchop.sheets.kit.faults import Level
from xlchop.sheets.kit.formulas import joined, text, when, words

_CAVEATS = (
    "Static ICM: no skill, position, blinds or cards. A seat is not cash. Decimals are rounded."
)
_GUESSED = (
    "{field} {unknown} stacks are unknown, and are taken to be equal, which can be far out near "
    "the bubble. Compare the columns in which they vary."
)


class Messages:
    def __init__(self, model: Model) -> None:
        page = model.page
        seats = words("{seats} seat{s}", seats=model.seats, s=when(f"{model.seats}>1", '"s"'))
        paid = f"IF({model.is_satellite},{seats},{words('{x} paid', x=model.places_paid)})"
        players = f"FIXED({model.known}+{model.unknown},0)"
        field = words("{players} players, {paid}.", players=players, paid=paid)
        guessed = words(_GUESSED, field=field, unknown=model.unknown)
        start = "Paste the stacks, then a payout table or the number of seats, in the yellow boxes."
        self.status = page.status(
            model.fault,
            (f"NOT({model.ready})", Level.WAITING, text(start)),
            (model.is_partly_known, Level.CHECK, guessed),
            ("TRUE", Level.READY, field),
        )
        others = words(
            "Assumes that the other {unknown} players have {average} chips each; in the last two "
            "columns, a usual spread with that average. List any short stacks that you know. ",
            unknown=model.unknown,
            average=f"FIXED({model.average},0)",
        )
        self.assumption = page.step(
            "What is assumed", joined(when(model.is_partly_known, others), text(_CAVEATS))
        )
        only_leftover = f"AND({model.is_satellite},{model.seat_value}=0)"
        self.cash_heading = page.step(
            "Heading for cash", f'IF({only_leftover},"Leftover cash equity","Cash equity")'
        )
        self.chance_heading = page.step(
            "Heading for a chance", f'IF({model.is_satellite},"Seat chance","Chance paid")'
        )
