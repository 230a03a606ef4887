import pytest
from hypothesis import given
from hypothesis import strategies as st

from xlchop import InputError
from xlchop.inputs.columns import read_column, read_one


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("45k", 45_000),
        ("45 K", 45_000),
        ("1.2M", 1_200_000),
        ("1,2m", 1_200_000),
        ("8.2k", 8200),  # 8.2 * 1000 is not, in floats
        ("$1,250.00", 1250),
        ("1.250,00 €", 1250),
        ("CHF 1'250.50", 1250.5),
        ("1’250", 1250),
        ("12 500", 12_500),
        ("12\xa0500,5", 12_500.5),
        ("1,250", 1250),
        ("0.125", 0.125),
        ("9,049,401", 9_049_401),
        ("9.049.401", 9_049_401),
        ("12,34,567", 1_234_567),
        ("500,-", 500),
        ("1.5E+06", 1_500_000),
        ("１２０", 120),
        ("'450", 450),
        ('="450"', 450),
        ("(20)", -20),
        ("−$20", -20),
        ("3 grand", 3000),
        ("45 Tsd.", 45_000),
        ("1,5 Mrd. €", 1_500_000_000),
        ("2 millions d'euros", 2_000_000),
        ("90mila euro", 90_000),
        ("R$ 18 mil", 18_000),
        ("11,5 mil", 11_500),
        ("1,2 mil millones", 1_200_000_000),
        ("2 milhões de reais", 2_000_000),
        ("Rs. 2.75 lakh", 275_000),
        ("12.5L", 1_250_000),
        ("₹1.2 Cr", 12_000_000),
        ("t2,400", 2400),
        ("P520,000", 520_000),
        ("R5 000", 5000),
        (" \u200b", None),
    ],
)
def test_forms(text, value):
    assert read_one("x", text) == value


@pytest.mark.parametrize(
    "text",
    [
        "3 large",
        "P1",
        "2,17.750",
        "4O0",
        "1,2,3",
        "12 50",
        "1.2.3",
        "1/2",
        "10-12",
        "5²",
        "45kk",
        "--5",
        "nan",
        "inf",
        "1_000",
    ],
)
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(InputError, match="not an amount"):
        read_one("x", text)


@pytest.mark.parametrize(
    ("others", "value"),
    [(["99,50"], 1250), (["1.000.000"], 1250), (["99.5"], 1.25), (["1,000.00"], 1.25)],
)
def test_the_column_settles_two_readings(others, value):
    assert read_column("x", ["1.250", *others])[0] == value


@pytest.mark.parametrize("others", [[], ["300"], ["1.2M"], ["1,5", "1.5"]])
def test_or_else_both_readings_are_named(others):
    with pytest.raises(InputError, match=r'position 1: "1\.250" could be 1\.25 or 1250'):
        read_column("x", ["1.250", *others])


def test_mil_is_a_thousand_only_where_the_language_shows():
    assert read_column("x", ["800 mil", "1,2 milhão"]) == [800_000, 1_200_000]
    with pytest.raises(InputError, match='"\\$2 mil" could be thousands or millions'):
        read_column("x", ["$2 mil", "$850k"])


def test_currencies_are_not_mixed():
    with pytest.raises(InputError, match="position 2"):
        read_column("x", ["$5", "€4"])


@given(
    st.integers(0, 10**13),
    st.sampled_from([",.", ".,", " ,", "'."]),
    st.sampled_from(["{}", "${}", "{} €"]),
)
def test_any_amount_written_in_full_reads_back(cents, marks, form):
    text = f"{cents // 100:,}.{cents % 100:02}".translate(str.maketrans(",.", marks))
    assert read_one("x", form.format(text)) == cents / 100


@given(st.text("0123456789.,' kMe$€%-+()٣²\x00", max_size=12))
def test_any_text_is_a_number_or_a_refusal(text):
    try:
        assert isinstance(read_one("x", text), float | None)
    except InputError as error:
        refusal = str(error)
        assert refusal.isprintable()
