"""iPoker's XML, put into the words of its text form."""

from collections.abc import Iterator

from lxml import etree

from xlchop.inputs.listing import Line

_ACTIONS = {
    "0": "Fold", "1": "Post SB {}", "2": "Post BB {}", "3": "Call {}", "4": "Check", "5": "Bet {}",
    "7": "Allin {}", "15": "Post Ante {}", "16": "brings in for {}", "23": "Raise {}",
}  # fmt: skip


def as_lines(text: str) -> Iterator[Line]:
    session = etree.fromstring(
        text.strip().encode(), etree.XMLParser(recover=True, encoding="utf-8")
    )
    hero = session.findtext(".//nickname")
    for game in session.iter("game"):
        row = game.sourceline or 1
        yield row, f"GAME #{game.get('gamecode')} XML"
        players = [x for x in game.iter("player") if x.get("name")]
        for x in players:
            yield row, f"Seat {x.get('seat')}: {x.get('name')} ({x.get('chips')} in chips)"
        yield row, f"Dealt to {hero} [cards]"
        for street in game.iter("round"):
            if street.get("no") == "1":
                yield row, "*** HOLE CARDS ***"
            elif street.get("no") != "0" and street.find("action[@type='16']") is None:
                yield row, "*** FLOP ***"
            for x in sorted(street.iter("action"), key=lambda x: x.get("no", "").zfill(9)):
                does = _ACTIONS.get(x.get("type", ""), f"action {x.get('type')} {{}}")
                yield x.sourceline or row, f"{x.get('player')}: {does.format(x.get('sum'))}"
        for x in players:
            yield row, f"{x.get('name')}: wins {x.get('win')}"
