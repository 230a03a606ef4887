"""What stands around the figures in a report or a chat, and in a flag."""

import pytest

THREE = "Ann 45,000\nBo 30,000\nCy 12,000\n"
PLAYERS = [("Ann", 45_000), ("Bo", 30_000), ("Cy", 12_000)]


def lines(form):
    places = [("3rd", 200), ("1st", 500), ("2nd", 300)]
    return "\n".join(
        form.format(seat=seat, name=name, k=chips // 1000, place=place, n=place[0], prize=prize)
        for seat, ((name, chips), (place, prize)) in enumerate(zip(PLAYERS, places, strict=True), 1)
    )


def players_of(figures):
    return [player[:2] for player in figures.players]


@pytest.mark.parametrize(
    "form",
    [
        "Assento {seat}: {name} {k}.000 fichas",
        "Siège {seat} : {name} {k} 000 jetons",
        "Platz {seat}: {name} {k}.000 Chips",
        "Posto {seat}: {name} – {k}.000 fiches ({k} bui)",
        "{name} ({k}.000 en fichas)",
        "{k}.000 gettoni {name}",
        "{name} - 0,0{k} millones de fichas",
        "{name} {k}k - {place}",
        "{name} {k},000, blinds 1k/2k",
        "Seat {seat}. {name} - 0.0{k} million",
        "Table {seat}, Seat 1: {name} has {k} grand",
        "{name} (t{k}000)",
        "{name}: 0.{k} lakh",
        "{name} {k}mila",
        "{name} {k} Tsd.",
        "{name} {k} mil",
    ],
)
def test_words_around_the_chips(read, form):
    figures = read(lines(form))
    assert (players_of(figures), figures.prizes, figures.doubts) == (PLAYERS, [], [])


@pytest.mark.parametrize(
    "form",
    [
        "{name} — {k},000 — {place}, ${prize}",
        "{name} {k},000 ({place}, ${prize})",
        "{name} - {k},000 - ${prize} ({place})",
        "Seat {seat}: {name}, {k},000 chips ({k} bb), finished {place} for ${prize}",
        "{name}\t{k}000\t{place}\t{prize}",
        "{name} {k}.000 – {n}. Platz, {prize} €",
        "{name} {k}.000 fichas - {n}º lugar, R$ {prize}",
    ],
)
def test_a_place_and_prize_after_the_chips(read, form):
    figures = read(lines(form))
    assert (players_of(figures), figures.prizes, figures.doubts) == (PLAYERS, [500, 300, 200], [])
    assert read(lines(form) + "\nPrizes: 70, 30").prizes == [70, 30]


@pytest.mark.parametrize(
    "heading",
    [
        "Final table chip counts (6 of 120 players, blinds 10,000/20,000)",
        "Day 2 chip counts",
        "Mesa final – 9 jogadores",
        "Sunday Million: 5,432 entries, $1,000,000 guaranteed",
        "Poker Club, $100 + $9 Hold'em Tournament, 150/300 Blinds, 5 Players",
        "Winter Open 2026",
        "3 players left of 1,204",
        "Torneo 18",
        "100K GTD",
    ],
)
def test_a_heading_that_holds_numbers_is_no_player(read, heading):
    assert players_of(read(f"{heading}\n{THREE}")) == PLAYERS


@pytest.mark.parametrize(
    "line",
    [
        "$1,000 prize pool — 1st: $500, 2nd: $300, 3rd: $200. Chips in all: 87,000.",
        "Prize pool: $1,000 (50/30/20)",
        "Prize pool $1,000, 1st 50%, 2nd 30%, 3rd 20%",
        "Prize pool $1,000 paying $500, $300 and $200",
        "Prize pool $1,000 — $500 for 1st, $300 for 2nd, $200 for 3rd",
        "Preispool 1.000 €: 1. Platz 500 €, 2. Platz 300 €, 3. Platz 200 €",
        "Cagnotte : 1 000 € — 1er 500 €, 2e 300 €, 3e 200 €",
        "Prize pool $1,000, 1st gets $500\n1st $500\n2nd $300\n3rd $200",
        "Prizes for 3 players: 500, 300, 200",
        "Payouts (top 3):\n500\n300\n200",
    ],
)
def test_prizes_beside_other_figures(read, line):
    figures = read(f"{line}\n{THREE}")
    assert (players_of(figures), figures.prizes, figures.doubts) == (PLAYERS, [500, 300, 200], [])


def test_prizes_that_fall_short_of_their_pool_are_queried(read):
    assert "do not add up" in read(f"Prize pool $1,000, 1st gets $500\n{THREE}").doubts[0]


@pytest.mark.parametrize(
    "flags",
    [
        ["70%", "30%", "--prizes", "1000", "600"],
        ["Ann=35bb", "Bo=15 BB", "--prizes", "1000/600"],
        ["Ann: 7.000 fichas", "Bo 3k (10 bb)", "--prizes", "1000,", "600"],
    ],
)
def test_flags_take_what_files_take(xlchop, flags):
    report = xlchop("deal", "--json", "--stacks", *flags).json
    assert [player["payout"] for player in report["players"]] == [880, 720]


def test_percentages_in_a_flag_are_added_up(xlchop):
    report = xlchop("deal", "--json", "--stacks", "50%", "30%", "--prizes", 10).json
    assert "add up to 80%" in report["summary"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("prize", ["{}\xa0€", "£{}", "¥{}"])
@pytest.mark.parametrize("name", ["Muñoz", "Niccolò", "François", "O’Neil", "Åsa"])
def test_short_western_files_keep_their_letters_and_signs(read, encoding, prize, name):
    figures = read(f"{name} – 3\xa0000\nBo – 1\xa0000\n1st {prize.format(500)}\n", encoding)
    assert (players_of(figures), figures.prizes) == ([(name, 3000), ("Bo", 1000)], [500])
