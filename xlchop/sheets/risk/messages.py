"""What the Risk sheet says."""

from xlchop.sheets.kit.faults import Level, Status
from xlchop.sheets.kit.formulas import text
from xlchop.sheets.risk.model import Model

CAVEATS = (
    "A risk premium is how much more than 50% a player needs to win, when the shorter stack is all "
    "in with no pot. Static ICM: no skill, position, blinds or cards. Decimals are rounded."
)


def status(model: Model) -> Status:
    example = "This is an example: type your own prizes and chips in the yellow boxes."
    return model.page.status(
        model.fault,
        (model.is_example, Level.READY, text(example)),
        ("TRUE", Level.READY, text("Each row is a Hero, and each column an opponent.")),
    )
