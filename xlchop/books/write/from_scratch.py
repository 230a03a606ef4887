"""A workbook built afresh from the families of sheets, with its values computed."""

from xlchop.books.share.live import add_definitions
from xlchop.books.write.boxes import Entries, fill_in
from xlchop.hosts.recalc.book import Book
from xlchop.sheets.catalog import lay_out
from xlchop.sheets.edition import Edition, Plan
from xlchop.xlsx.charts import switch_off_automatic_titles
from xlchop.xlsx.package import Package
from xlchop.xlsx.spills import make_dynamic


def build(plan: Plan, entries: Entries) -> Package:
    package = lay_out(plan)[0].to_package()
    switch_off_automatic_titles(package)
    book = Book(package)
    fill_in(book, entries)
    if plan.edition is Edition.FUNCTIONS:
        make_dynamic(package, sorted(x for x in book.calling if book.formulas[x].array_area))
        add_definitions(package)
    return package
