"""What people paste from a chat, a web page or a season's log."""

import pytest

from xlchop.engine.errors import XlchopError

PLAYERS = [("Ann", 42_000), ("Bo", 31_000), ("Cy", 17_000)]
THREE = "Ann 42k\nBo 31k\nCy 17k\n"
CHAT = "".join(f"13/02/2026, 21:14 - {name}: {chips // 1000}k\n" for name, chips in PLAYERS)
LOG = "{},Player,Chips,Prize\n{a},Ann,42000,300\n{a},Bo,31000,180\n{b},Cy,17000,{prize}\n"


def players_of(figures):
    return [player[:2] for player in figures.players]


@pytest.mark.parametrize(
    "form",
    [
        "{} — Today at 9:14 PM\n{}k",
        "{} — 2/13/26, 9:14 PM\n{}k",
        "{} — heute um 21:14 Uhr\n{}k",
        "{}, [13.02.2026 21:14]\n{}k\n",
        "{}  [9:14 PM]\n{},000",
        "{}\n{},000\n-2,000",
        "{}\n{},000\n+2,000",
        "{}\n{},000\n▼ 2,000",
        "{} {},000 ▲2,000",
    ],
)
def test_a_name_keeps_its_chips_among_times_and_changes(read, form):
    figures = read("\n".join(form.format(name, chips // 1000) for name, chips in PLAYERS))
    assert (players_of(figures), figures.prizes, figures.doubts) == (PLAYERS, [], [])


@pytest.mark.parametrize(
    "text",
    [
        "Final 3 tonight! Ann 42k, Bo 31k, Cy 17k. Paying 300/180/120",
        "Down to 3. Ann 42k, Bo 31k, Cy 17k. Blinds 1k/2k. 1st $300, 2nd $180, 3rd $120",
        "Ann 42k, Bo 31k, Cy 17k. Prize pool $600, payouts 300/180/120",
        THREE + "Paying 300/180/120",
        THREE + "Payouts are 300, 180 and 120",
        THREE + "1st\n$300\n2nd\n$180\n3rd\n$120",
        THREE + "🥇 $300\n🥈 2nd $180\n3️⃣ $120",
        CHAT + "[21:15] Bo: lol\n[21:16] Ann: Payouts 300/180/120",
        "[21:14] Ed: " + THREE + "Primeiro lugar: 300\nSegundo lugar: 180\nTerceiro lugar: 120",
        THREE + "We pay £300, £180 and £120",
        THREE + "💰 £300 / £180 / £120",
        THREE + "🏆 1st £300\n2nd £180\n3rd £120",
        LOG.format("Night", a=1, b=1, prize=120) + "Total,,90000,600",
        LOG.format("Table", a=1, b=2, prize=120),
    ],
)
def test_a_whole_deal(read, text):
    figures = read(text)
    assert (players_of(figures), figures.prizes, figures.doubts) == (PLAYERS, [300, 180, 120], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CHAT + "13/02/2026, 21:16 - Bo: sorry 33k", "row 4: .* is a message"),
        (CHAT + "[21:15, 13/02/2026] Ann: I want at least 2000", "row 4: .* is a message"),
        (THREE + "Sorry, Bo 33k", "row 4: .* is a message"),
        ("Ann\n42,000\n3,000\nBo\n31,000\n2,000", "row 3: .* has no name"),
        (LOG.format("Night", a=1, b=2, prize=300), "row 4: .* another night.* CHOP_LOG"),
        (THREE + "1st: £300 + £50 ticket", "row 4: .* no prize that is clear"),
        (THREE + "300/180/120", "row 4: .* has no name"),
        (CHAT + "[21:15] Bo: Make that 33k", "row 4: .* is a message"),
        (CHAT + "[21:15] Bo: 33k", 'row 4: "Bo" is listed twice'),
        (CHAT + "[21:15] Di: Pizza 2000", 'row 4: is "Pizza 2000" a player'),
        (CHAT + "[21:15] Di: hang on", "row 4: .* has no chips"),
        (THREE + "Bo has 33k", 'row 4: "Bo" is listed twice'),
        (THREE + "I say 2000", "row 4: .* is a message"),
        (THREE + "Paying 3", "row 4: is 3 a prize, or how many are paid"),
        ("4500\n-2000\n300", 'row 2: "-2000" has no chip count'),
        ("Ann 42,000 +3,000\nBo 31,000 +2,000", "row 1: .* has no chip count"),
        ("player,chips\nAnn,400\nBo,300\n1st: £300\n2nd: £100 + £50 ticket", "row 5: .* no prize"),
    ],
)
def test_refusals(read, text, cause):
    with pytest.raises(XlchopError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (LOG.format("Night", a=1, b=2, prize=120), "CHOP_LOG"),
        (LOG.format("Game date", a="2026-01-09", b="2026-01-16", prize=""), "CHOP_LOG"),
        ("Kim,19600\nDave 2,300", "could be 2,300 chips or 300"),
        ("Ann,45000\nDave 2,300\nCy,12000", "could be 2,300 chips or 300, and was read as the sec"),
    ],
)
def test_checks(read, text, doubt):
    assert doubt in read(text).doubts[0]


def test_names_that_only_look_like_talk(read):
    figures = read("Phil I 20k\nI Smith 3k\nSmith 7k\nWe Li 4k\nJan van Berg 8k")
    assert (len(figures.players), figures.doubts) == (5, [])


def test_a_numbered_player_beside_a_plain_row(read):
    figures = read("Player 2,300\nKim,19600")
    assert (players_of(figures), figures.doubts) == ([("Player 2", 300), ("Kim", 19_600)], [])
