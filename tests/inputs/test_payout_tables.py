"""Files of prizes alone, as `--prizes-from` takes them."""

import json

import pytest

from xlchop.engine.errors import XlchopError

TIERS = {"name": "Sunday", "prizes": {"1": 500, "2": 300, "4": 100, "5": 100}}
UP_TO = "Place,up to 10,up to 20\n1st,70,50\n2nd,30,30\n3rd,-,20"


@pytest.mark.parametrize(
    ("text", "wanted", "prizes"),
    [
        (json.dumps({"folders": [{"structures": [TIERS, TIERS]}]}), {}, [500, 300, 300, 100, 100]),
        ("Place,Prize\n1,500\n2,300\n3,\n4,", {}, [500, 300]),
        ("Tournament #: 1157237959\nStacks: 45k, 30k\nPayouts: 500, 300", {}, [500, 300]),
        ("From,To,Prize\n1,,500\n2,3,300", {}, [500, 300, 300]),
        ("Place,Percent\n1,70\n2,30", {"pool": 200}, [140, 60]),
        (UP_TO, {"entries": 10, "pool": 200}, [140, 60]),
        (UP_TO, {"entries": 11, "pool": 200}, [100, 60, 40]),
        ("Place,9 or fewer,10+\n1st,$70,$50\n2nd,$30,$50", {"entries": 9}, [70, 30]),
    ],
)
def test_prizes(read, text, wanted, prizes):
    figures = read(text, players=False, **wanted)
    assert (figures.prizes, figures.doubts) == (prizes, [])


@pytest.mark.parametrize(
    ("text", "wanted", "said"),
    [
        ('{"name": "Sunday"}', {}, "no HoldemResources payout structure"),
        ('{"prizes": {"1": 5', {}, "damaged"),
        (json.dumps([TIERS, {"prizes": {"1": 9}}]), {}, 'several payout structures \\("Sunday"'),
        ('{"prizes": {"top": 5}}', {}, '"top" is not a place'),
        (json.dumps(TIERS | {"bountyType": "PKO"}), {}, "the structure has bounties"),
        (UP_TO, {"entries": 21}, "21 entries are not in just one"),
        ("Place,2-9,10+\n1st,70%,50%\n2nd,20%,50%", {"entries": 9, "pool": 9}, "add up to 90%"),
        ("1st $500\n2nd $300\nCy 200", {}, 'row 3: is "Cy 200" a prize'),
        ("Place,Prize\n1,500\n2nf,300", {}, '"2nf" is not a place'),
    ],
)
def test_what_is_doubtful_is_refused_or_queried(read, text, wanted, said):
    with pytest.raises(XlchopError, match=said):
        raise XlchopError(" ".join(read(text, players=False, **wanted).doubts))
