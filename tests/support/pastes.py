"""Seeded tables, written out as people write them."""

import random
from typing import NamedTuple

NAMES = [
    "Ann", "Bo Lee", "Smith, Cy", "Di (Town, Country)", "bob_99", "K Smith", "Zoë", "O'Neil",
    "山田", "Jo-Ann", "Chip", "Jan van Berg", "Ron", "Mila", "Will", "Agent 007",
]  # fmt: skip
# Each could be something else, so a list that has one may be refused.
AWKWARD_NAMES = ["Ed, 29, Spain", "Dave 2", "Big Blind", "Pool", "First", "Kitty", "Sunday Smith"]
AMOUNTS = [
    str,
    "{:,}".format,
    lambda chips: f"{chips:,}".replace(",", "."),
    lambda chips: f"{chips:,}".replace(",", " "),
    lambda chips: f"{chips:,}".replace(",", "\xa0"),
    lambda chips: f"{chips / 1000:.10g}k",
    "t{:,}".format,
]
LINES = [
    "{name} {chips}", "{name}: {chips}", "{name} - {chips} ({blinds} bb)", "{name} ({chips})",
    "{seat}. {name} {chips}", "Seat {seat}: {name} - {chips}", "• {name} – {chips}*",
    "[12/03/2026, 21:1{seat}:03] {name}: {chips}", "{chips} {name}", "{name}\t{chips}",
    "{seat}\t{name}\t{chips} ({blinds}bb)", "{name};{chips}", "{name},{chips}",
    '"{name}","{chips}"', "| {name} | {chips} |", "Seat {seat}: {name} ({chips} in chips)",
    "{name}\n{chips}", "Seat {seat}: ({chips}) {name}",
]  # fmt: skip
HEADERS = {
    "{name}\t{chips}": "Nom | Name\tJetons | Chips",
    "{name};{chips}": "Spieler;Chipstand",
    "{name},{chips}": "player,chips",
    '"{name}","{chips}"': "Player name,Current chip count",
    "| {name} | {chips} |": "| Jugador | Fichas |\n|---|---|",
}
PRIZES = [
    lambda place, prize: f"{place}: ${prize:,}",
    lambda place, prize: f"Platz {place}: {prize} €",
    lambda place, prize: f"{ordinal(place)} - {prize:,}",
    lambda place, prize: f"{ordinal(place)}\t${prize}",
    lambda place, prize: f"{ordinal(place)}: {prize / 1000:g} grand",
    lambda place, prize: f"{place}º: R$ {prize / 1000:g} mil".replace(".", ","),
    lambda place, prize: f"{ordinal(place)} P{prize:,}",
]
TITLES = ["", "", "Final table", "Friday night, 2 January 2026", "Week 12", "Riverside Poker Club"]
FOOTERS = [
    "", "", "Entries: 29", "Starting stack 3000", "Blinds 1k/2k", "good luck all", "Rake $50",
    "Kitty $200",
]  # fmt: skip


class Paste(NamedTuple):
    text: str
    names: list[str]
    stacks: list[int]
    prizes: list[int]


def ordinal(place):
    return ("1st", "2nd", "3rd")[place - 1]


def random_paste(seed, names=NAMES):
    """A text, and what it means."""
    rng = random.Random(seed)
    names = rng.sample(names, rng.randint(2, 6))
    chip = rng.choice([50, 500, 5000])
    stacks = [rng.randint(8, 400) * chip for _ in names]
    prizes = sorted(rng.sample(range(100, 9000, 100), rng.randint(1, 3)), reverse=True)
    line, written, prize_line = rng.choice(LINES), rng.choice(AMOUNTS), rng.choice(PRIZES)
    players = [HEADERS[line]] * rng.randint(0, 1) if line in HEADERS else []
    for seat, (name, chips) in enumerate(zip(names, stacks, strict=True), 1):
        blinds = chips // (4 * chip)
        players.append(line.format(seat=seat, name=name, chips=written(chips), blinds=blinds))
    payouts = [prize_line(place, prize) for place, prize in enumerate(prizes, 1)]
    if rng.random() < 0.25:
        payouts = ["Prizes: " + rng.choice([", ", " / "]).join(map(str, prizes))]
    blocks = ["\n".join([*players, rng.choice(FOOTERS)]), "\n".join(payouts)]
    rng.shuffle(blocks)
    return Paste("\n".join([rng.choice(TITLES), *blocks]).strip("\n"), names, stacks, prizes)


def stacks_of(figures):
    return [player.stack for player in figures.players]
