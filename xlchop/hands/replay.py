"""One hand, played again line by line, and held to the pot that it states."""

import re

from xlchop.engine.errors import InputError
from xlchop.engine.table import show
from xlchop.hands.betting import POSTS, Betting
from xlchop.hands.seats import read_seat
from xlchop.hands.wordings import Said, Written, has_sign, meaning
from xlchop.inputs.columns import quoted, read_one
from xlchop.inputs.listing import Line, PlayerLine
from xlchop.inputs.origins import error_at

_ROUNDING = 0.021  # of amounts that are given in big blinds


class Replay(Betting):
    def __init__(self, source: str, written: Written) -> None:
        super().__init__()
        self.source, self.id, self._site = source, written.id, written.site
        self.seats: list[PlayerLine] = []
        self.other_lines: list[Line] = []
        self.skipped: list[Line] = []  # a player's, which look like bets
        self.fault: InputError | None = None
        self.is_confirmed = False  # by its own pot
        self._seat_numbers: dict[str, int] = {}
        self._positions: dict[str, str] = {}
        self._cards_shown: dict[str, int] = {}
        self._stated: dict[str, Said] = {}  # the first line of each kind
        self._won = 0.0
        self._text = "\n".join(line for _, line in written.lines)
        self._title = written.lines[0][1] if written.id else self._text
        meanings = [meaning(self._site, "table", line) for _, line in written.lines]
        self._marks_the_deal = any(kind == "cards" for kind, _ in meanings)
        row = 1
        try:
            for (row, line), (kind, said) in zip(written.lines, meanings, strict=True):
                self._read(row, line, kind, said)
            self._check_the_seats()
            self._check_the_pot()
        except InputError as error:
            self.fault = error_at(source, error.position or row, error.cause)
            if error.argument == "seats":
                self.seats.clear()

    @property
    def hero(self) -> str | None:
        dealt = sorted(self._cards_shown, key=self._cards_shown.__getitem__, reverse=True)
        named = [x for x in self.stacks if x == "Hero" or x.endswith("[ME]")]
        return next((x for x in dealt + named if x in self.stacks), None)

    @property
    def is_over(self) -> bool:
        return self.is_confirmed or "summary" in self._stated

    @property
    def lacks(self) -> dict[str, str]:
        """What seems to be missing, by the flag that would give it."""
        gaps = {}
        if "big_blind" not in self._stated and not (
            self.is_confirmed and any(self.blinds.values())
        ):
            gaps["posted"] = "has no big blind"
        paid = sum(map(bool, self.antes.values()))
        is_named = has_sign("ante", self._title) and not paid and not self.is_confirmed
        if is_named or (paid > 1 and not all(self.antes[x.player] for x in self.actions)):
            gaps["antes"] = "has an unposted ante"
        if has_sign("knockout", self._title) and not any(seat.bounty for seat in self.seats):
            gaps["bounties"] = "shows no bounties, but looks like a knockout"
        return gaps

    def _read(self, row: int, line: str, kind: str, said: Said) -> None:
        is_over = "summary" in self._stated
        if not is_over and ((seat := read_seat(row, line)) or kind == "seat"):
            self._take_seat(seat or PlayerLine(row, said["name"], said["chips"]), line, said)
        elif not is_over and not self.actions and re.match(r"Seat \d+:.*\d", line):
            raise InputError("seats", f"{quoted(line)} is not a seat that can be read")
        elif kind in ("", "nothing") and (speaker := self._speaker(line)):
            self._by_player(*speaker, (row, line))
        elif kind:
            self._at_table(kind, said)
        elif not is_over and self.seats and self._is_a_move(line):
            raise InputError("seats", f"{quoted(line)} is by a player who has no seat")
        else:
            self.other_lines.append((row, line))

    def _take_seat(self, seat: PlayerLine, line: str, said: Said) -> None:
        name, number = str(seat.name), re.match(r"Seat (\d+)", line)
        if name in self.stacks:
            raise InputError("seats", "a player is seated twice; paste one hand only")
        self.seat(name, _amount(seat.chips, "seats"))
        self.seats.append(seat._replace(chips=self.stacks[name]))
        self.slack = _ROUNDING if "in_blinds" in said else self.slack
        self._seat_numbers[name] = int(number[1]) if number else len(self.seats)
        self._positions[said.get("position", "").upper().removeprefix("BTN/")] = name

    def _speaker(self, line: str) -> tuple[str, str] | None:
        for text in (line, line.removeprefix("Player ")):
            if names := [x for x in self.stacks if text.startswith((f"{x} ", f"{x}:", f"{x},"))]:
                name = max(names, key=len)
                return name, text.removeprefix(name).strip()
        return None

    def _is_a_move(self, line: str) -> bool:
        words = line.split()
        endings = (" ".join(words[start:]) for start in range(1, len(words)))
        kinds = {meaning(self._site, "player", x)[0] for x in endings}
        is_chat = " said, " in line or (":" in line and meaning(self._site, "player", ":")[0])
        return not is_chat and not kinds <= {"", "nothing", "wins", "street"}

    def _at_table(self, kind: str, said: Said) -> None:
        self._stated.setdefault(kind, said)
        if kind == "street" and self.actions:
            self.street = {}
        elif kind == "dealt":
            self._cards_shown.setdefault(said["name"], len(said["cards"]))
        elif kind == "antes":
            for player in self.stacks:
                self.post(player, "ante", _amount(said["chips"]))
        elif kind == "folds":
            for _ in range(int(said.get("count", 1))):
                self._play(self._next_to_act(), "folds", {})

    def _by_player(self, player: str, words: str, line: Line) -> None:
        kind, said = meaning(self._site, "player", words)
        if not kind:
            kind, said = meaning(self._site, "player", words.lstrip(": "))
        if kind == "wins":
            self._won += _amount(said["chips"])
        elif kind in ("street", "dealt", "nothing"):
            self._at_table(kind, said | {"name": player})
        elif "summary" in self._stated:
            if kind in POSTS:
                raise InputError("seats", "another hand starts here; paste one hand only")
        elif kind:
            self._play(player, kind, said)
        elif has_sign("bet", words):
            self.skipped.append(line)

    def _play(self, player: str, kind: str, said: Said) -> None:
        if kind == "adds" and self._marks_the_deal and "cards" not in self._stated:
            # Some sites say only "all-in" of a post that takes a whole stack.
            has_paid = self.antes[player] or any(self.blinds.values())
            kind = "ante" if has_sign("ante_posted", self._text) and not has_paid else "big_blind"
        if kind not in POSTS and not self.actions and "level" in self._stated:
            self._post_the_level(player)
        chips = _amount(said["chips"]) if "chips" in said else None
        self.act(player, kind, chips, all_in="all_in" in said)
        self._stated.setdefault(kind, said)

    def _post_the_level(self, first_to_act: str) -> None:
        """Some histories give the level, and leave out who posted it."""
        said = self._stated.pop("level")
        self._stated.setdefault("players", said)
        unit = _amount(said["big"]) if self.slack == _ROUNDING else 1
        if "ante" in said and not any(self.antes.values()):
            self._at_table("antes", {"chips": _amount(said["ante"]) / unit})
        by_position = self._site == "forum"
        if any(self.blinds.values()) or (by_position and "BB" not in self._positions):
            return
        big = self._positions["BB"] if by_position else self._clockwise_from(first_to_act)[-2]
        small = self._clockwise_from(big)[-2]
        is_button = str(self._seat_numbers[small]) == self._stated.get("button", {}).get("seat")
        is_dead = small != self._positions.get("SB") if by_position else is_button
        if len(self.seats) == 2 or not is_dead:
            self.post(small, "small_blind", _amount(said["small"]) / unit)
        self.post(big, "big_blind", _amount(said["big"]) / unit)
        self._stated["big_blind"] = said

    def _clockwise_from(self, player: str) -> list[str]:
        """It starts with the next player, and ends with this one."""
        if len(self.seats) < 2:
            raise InputError("seats", "only one seat could be read")
        ring = sorted(self.stacks, key=self._seat_numbers.__getitem__)
        after = ring.index(player) + 1
        return ring[after:] + ring[:after]

    def _next_to_act(self) -> str:
        if "BB" not in self._positions:
            raise InputError("hand", "a fold has no name, and no seat is marked BB")
        last = self.actions[-1].player if self.actions else self._positions["BB"]
        able = [x for x in self._clockwise_from(last) if x not in self.folded]
        return next((x for x in able if not self.is_all_in(x)), last)

    def _check_the_seats(self) -> None:
        count, seats = int(self._stated.get("players", {}).get("count", 0)), len(self.seats)
        if count > seats:
            raise InputError("seats", f"the hand has {count} players, but {seats} seats were read")
        beside_a_seat = {seat.row + step for seat in self.seats for step in (-1, 1)}
        for row, line in self.other_lines if self._site == "forum" else ():
            if row in beside_a_seat and has_sign("stack", line):
                raise InputError("seats", f"{quoted(line)} needs a position, as Bo (CO): 900", row)

    def _check_the_pot(self) -> None:
        posts, slack = (
            sum((*self.antes.values(), *self.blinds.values())),
            self.slack * len(self.seats),
        )
        first = _amount(self._stated.get("first_pot", {}).get("chips", posts))
        if abs(first - posts) > slack:
            cause = f"the pot starts at {show(first)}, but the posts come to {show(posts)}"
            raise InputError("hand", cause)
        pot, pots = _amount(self._stated.get("total", {}).get("chips", self._won)), self.pots()
        odd_chips = max(slack, min(2, pot / 2000))
        self.is_confirmed = pot > 0 and min(abs(x - pot) for x in pots) <= odd_chips
        if self.skipped and not self.is_confirmed:
            row, line = self.skipped[0]
            raise InputError("hand", f"{quoted(line)} is not understood", row)
        if pot and not self.is_confirmed:
            cause = f"the pot is given as {show(pot)}, but the bets come to {show(pots[0])}"
            raise InputError("hand", cause)


def _amount(written: object, argument: str = "hand") -> float:
    return read_one(argument, written, whole=True) or 0.0
