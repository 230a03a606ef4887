"""What a workbook is built for."""

from dataclasses import dataclass
from enum import StrEnum

FORMAT = 4
FORMAT_NAME, EDITION_NAME = "xlchop_format", "xlchop_edition"
# Cells in which a frozen copy says that it is one, and counts the inputs that have changed.
NOTICE_NAME, CHANGES_NAME = "xlchop_notice", "xlchop_changes"
PLAIN_PLAYERS = 30


class Edition(StrEnum):
    PLAIN = "plain"
    ADDIN = "addin"
    STUDY = "study"
    FUNCTIONS = "functions"


FOR_DEALS = (Edition.PLAIN, Edition.ADDIN)  # the two that have a format, and are read back


@dataclass(frozen=True)
class Plan:
    edition: Edition
    players: int = PLAIN_PLAYERS  # only the add-in edition can have more rows
