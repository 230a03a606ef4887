"""Mistakes in a builder are caught when the workbook is built, and the builder is named."""

import pytest

from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.recalculation import compute
from xlchop.sheets.kit import theme
from xlchop.sheets.kit.cells import Cells, LayoutError
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.formulas import words
from xlchop.sheets.kit.page import Page


@pytest.fixture
def page():
    page = Page(Draft(), "Sheet", {})
    page.next_row()
    return page


def past_the_end(page):
    page.down("B", 4, f"={page.down('A', 3, 1, theme.TEXT)}", theme.TEXT)


def a_run_for_one_cell(page):
    page.put("B", f"={page.down('A', 3, 1, theme.TEXT)}")


def never_placed(page):
    page.put("A", f"={Cells()}")


def a_name_twice(page):
    for column in "AB":
        page.draft.name("total", page.put(column, 1))


def no_row_yet(page):
    Page(page.draft, "Another", {"A": 10}).put("A", 1)


def a_cell_twice(page):
    page.put("A:B", 1), page.put("B", 2)


@pytest.mark.parametrize("build", [a_name_twice, a_cell_twice, no_row_yet])
def test_a_mistake_stops_its_builder(page, build):
    with pytest.raises(LayoutError):
        build(page)


@pytest.mark.parametrize("build", [past_the_end, a_run_for_one_cell, never_placed])
def test_a_mistake_that_shows_only_at_the_end_names_its_builder(page, build):
    build(page)
    with pytest.raises(LayoutError, match=f"^{build.__name__} .sheets/test_kit.py, line"):
        page.draft.to_package()


def test_a_cell_outside_a_run():
    with pytest.raises(LayoutError, match="cell 4 is outside a run of 3"):
        Cells(3).at(4)


def test_any_sentence_can_be_said(page):
    sentence = 'Type "icm", not {{it}}: 100% & ' * 20
    page.put("A", "=" + words(sentence + "{end}", end=page.put("B", 7)))
    package = page.draft.to_package()
    compute(Book(package))
    assert package.sheets()["Sheet"].stored((1, 1)) == sentence.format() + "7"
