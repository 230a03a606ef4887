"""The hands in a text, and the one that was asked for."""

from xlchop.engine.errors import InputError, XlchopError
from xlchop.hands.replay import Replay
from xlchop.hands.seats import SAMPLE_LINES, has_seats
from xlchop.hands.wordings import hands_in
from xlchop.inputs.columns import quoted


class SeveralHandsError(XlchopError):
    def __init__(self, source: str, hands: list[Replay]) -> None:
        super().__init__(f"{source} has {len(hands):,} hands; choose one with --hand")
        self.hands = hands


def chosen_hand(source: str, lines: list[str], choice: str) -> Replay | None:
    """By its ID or its number; "" is the only one. None if the text is no hand history."""
    if not (hands := replays(source, lines)):
        return None
    if len(hands) > 1 and not choice:
        raise SeveralHandsError(source, hands)
    numbers = {str(number): hand for number, hand in enumerate(hands, 1)}
    hand = (numbers | {x.id: x for x in hands if x.id}).get((choice or "1").lstrip("#"))
    if not hand:
        cause = f"{quoted(choice)} is no hand's ID, or a number from 1 to {len(hands):,}"
        raise InputError("--hand", cause)
    if hand.fault and not hand.seats:
        raise hand.fault
    return hand


def replays(source: str, lines: list[str]) -> list[Replay]:
    """Every hand, if the text is a hand history."""
    sample = hands_in(enumerate(lines[:SAMPLE_LINES], 1))
    if any("<session" in line for line in lines[:3]):
        from xlchop.hands import ipoker_xml  # here, since lxml is slow to load

        written = hands_in(ipoker_xml.as_lines("\n".join(lines)))
    elif any(x.site or Replay(source, x).seats for x in sample) or has_seats(lines):
        written = hands_in(enumerate(lines, 1))
    else:
        return []
    before, *hands = (Replay(source, x) for x in written)
    for hand in hands[:1]:
        hand.other_lines[:0] = before.other_lines  # prizes may be typed above it
    return [x for x in (before, *hands) if x.seats or x.fault]
