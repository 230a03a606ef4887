"""The add-in edition, turned into the plain one, in place.

The sheets that people use are kept, with all that their owner did to them: only the formulas that
differ between the editions are changed. Working sheets that differ are replaced. A family of
sheets that would lose something that way is left as it is, to be frozen.
"""

from xlchop.books.manifests import SavedBook, blank_book, named_range
from xlchop.books.read.boxes import Filled
from xlchop.books.share.frozen import Shared, freeze_calls
from xlchop.sheets.deal import inputs as deal
from xlchop.sheets.edition import EDITION_NAME, PLAIN_PLAYERS, Edition
from xlchop.xlsx import WORKING
from xlchop.xlsx.addresses import CellRef, corners
from xlchop.xlsx.charts import ranges_shown
from xlchop.xlsx.package import Package
from xlchop.xlsx.rules import rules
from xlchop.xlsx.styles import looks
from xlchop.xlsx.tabs import copy_sheet, remove_sheet, sheets_in

_ADDED_BY_PROGRAMS = ("printerSettings", "chartStyle", "chartColorStyle", "themeOverride")
_EARLIER_FORMAT = (
    "it is of format {}, so the copy is fixed. For a live one, first move its inputs with: "
    "xlchop deal OLD.xlsx -o NEW.xlsx"
)


def share_without_addin(book: SavedBook) -> Shared:
    """The add-in edition becomes the plain one. Any call that is left is frozen."""
    if not book.is_template or book.edition is Edition.PLAIN:
        return freeze_calls(book)
    if not book.is_current:
        shared = freeze_calls(book)
        shared.notes += [_EARLIER_FORMAT.format(book.manifest.format)] if shared.frozen else []
        return shared
    conversion = _Conversion(book)
    converted = SavedBook(book.package)  # it has other sheets and names now
    converted.edits = book.edits
    converted.uncomputed |= conversion.written  # their stored values are the old formulas'
    shared = freeze_calls(converted)
    shared.notes, shared.is_converted = conversion.notes, conversion.is_done
    return shared


class _Conversion:
    """Making one converts the book. Its `notes` say what could not be converted or kept."""

    def __init__(self, book: SavedBook) -> None:
        self._book, self._package, self._manifest = book, book.package, book.manifest
        self._filled = Filled(book)
        self._addin, self._plain = book.blank, blank_book(Edition.PLAIN)
        # The plain edition's range for each that a chart of the add-in edition shows.
        before, after = (ranges_shown(x, x.parts) for x in (self._addin, self._plain))
        self._chart_ranges = dict(zip(map(_without_marks, before), after, strict=False))
        self.notes: list[str] = []
        self.written: set[CellRef] = set()  # the formulas that are new
        self.is_done = False  # for any family that the plain edition has
        for family, titles in self._manifest.families.items():
            self._convert(family, titles[Edition.ADDIN], titles.get(Edition.PLAIN, []))
        if self.is_done:
            sheet, area = named_range(book, EDITION_NAME)
            book.sheets[sheet].store(corners(area)[0], Edition.PLAIN.value)
            book.package.forget_calculation_order()

    def _convert(self, family: str, titles: list[str], plain_titles: list[str]) -> None:
        """`titles` are the family's sheets in the add-in edition."""
        working = [x for x in titles if x.endswith(WORKING)]
        replaced = set(titles) - set(plain_titles)
        replaced |= {x for x in working if x in plain_titles and self._differs(x)}
        if not replaced:
            return
        front = next(title for title in titles if title not in working)
        obstacle = self._beyond_plain(family, front, plain_titles)
        obstacle = obstacle or self._loss(titles, replaced, plain_titles)
        if obstacle:
            self.notes.append(f"{front} is a fixed copy, since {obstacle}")
            return
        self.notes += [
            f"{title} was replaced, without the formatting that was changed there"
            for title in filter(self._was_restyled, sorted(replaced & self._book.touched))
        ]
        for title in (x for x in titles if x not in replaced):
            self._rewrite(title)
        for rule in rules(self._package):
            if sheets_in(rule.text) & replaced:
                rule.element.text = self._chart_ranges.get(_without_marks(rule.text), rule.text)
        for title in sorted(replaced - set(plain_titles)):
            remove_sheet(self._package, title)
        for title in plain_titles:
            if title in replaced or title not in titles:
                copy_sheet(self._plain, self._package, title)
                formulas = self._plain.sheet_called(title).formula_texts
                self.written |= {CellRef(title, coord) for coord in formulas}
        self.is_done |= bool(plain_titles)

    def _differs(self, title: str) -> bool:
        addin, plain = (x.sheet_called(title).formula_texts for x in (self._addin, self._plain))
        return addin != plain

    def _beyond_plain(self, family: str, front: str, plain_titles: list[str]) -> str:
        """Why the plain edition cannot hold what is typed, or ""."""
        filled = self._filled
        if not plain_titles:
            return "it needs the add-in" if front in filled.sheets_with_entries else ""
        is_too_long = family == "deal" and len(filled[deal.STACKS]) > PLAIN_PLAYERS
        return f"the plain edition has rows for {PLAIN_PLAYERS} players" if is_too_long else ""

    def _loss(self, titles: list[str], replaced: set[str], plain_titles: list[str]) -> str:
        """What of the owner's would be lost or broken, or ""."""
        sheets = self._book.sheets
        if missing := [title for title in titles if title not in sheets]:
            return f"the sheet {missing[0]} was renamed or deleted"
        if taken := [title for title in plain_titles if title not in titles and title in sheets]:
            return f"a sheet is already called {taken[0]}"
        for title in sorted(replaced):
            if title in self._book.touched and (changed := self._first_change(title)):
                return f"{changed} was changed"
            if _attachments(self._package, title) != _attachments(self._addin, title):
                return f"{title} has charts, pictures or comments of its own"
        return self._reader_of(replaced)

    def _first_change(self, title: str) -> CellRef | None:
        saved, original = self._book.sheets[title], self._addin.sheet_called(title)
        if edits := [ref for ref in self._book.edits if ref.sheet == title]:
            return min(edits)
        in_arrays = {coord for x in saved.formulas.values() if x.array_area for coord in x.coords}
        for coord, cell in saved.cells():
            is_typed = cell.content and cell.formula is None and coord not in in_arrays
            if is_typed and saved.stored(coord) != original.stored(coord):
                return CellRef(title, coord)
        return None

    def _reader_of(self, replaced: set[str]) -> str:
        """Something of the owner's that refers to a sheet that is to be replaced or removed."""
        defined = self._package.defined_names()
        names = {name.upper() for name in defined if sheets_in(defined[name]) & replaced}

        def reads(text: str) -> bool:
            return bool(sheets_in(text) & replaced) or any(x in text.upper() for x in names)

        for ref in sorted(x for x in self._book.edits if x.sheet not in replaced):
            formula = self._book.sheets[ref.sheet].formulas.get(ref.coord)
            if formula and reads(formula.text):
                return f"{ref} was edited or added, and reads its working"
        parts = self._package.sheet_parts()
        attached = {x.target for title in replaced for x in self._package.links_from(parts[title])}
        own_names = self._addin.defined_names()
        for rule in rules(self._package):
            is_ours = (
                rule.sheet in replaced
                or rule.part in attached
                or rule.name in own_names
                or rule.name.startswith("_xlnm.")  # a print area or the like
                or _without_marks(rule.text) in self._chart_ranges
            )
            if not is_ours and reads(rule.text):
                return f"a name, rule or chart reads {rule.text}"
        return ""

    def _rewrite(self, title: str) -> None:
        """Give a sheet the plain edition's formulas, but not in a cell that its owner changed."""
        sheet, plain = self._book.sheets[title], self._plain.sheet_called(title).formula_texts
        for coord, original in self._addin.sheet_called(title).formula_texts.items():
            ref = CellRef(title, coord)
            if plain.get(coord, original) != original and ref not in self._book.edits:
                sheet.set_formula(coord, plain[coord])
                self.written.add(ref)

    def _was_restyled(self, title: str) -> bool:
        saved, original = looks(self._package), looks(self._addin)
        blank = self._addin.sheet_called(title)
        return any(
            saved[cell.attributes.get("s", "0")] != original[twin.attributes.get("s", "0")]
            for coord, cell in self._book.sheets[title].cells()
            if (twin := blank.cell(coord)) and twin.formula
        )


def _attachments(package: Package, title: str) -> list[str]:
    """What hangs from a sheet: the kinds of its parts, and what its charts show."""
    links = package.links_from(package.sheet_parts()[title])
    kinds = [link.kind for link in links if link.kind not in _ADDED_BY_PROGRAMS]
    ranges = ranges_shown(package, (link.target for link in links))
    return sorted([*kinds, *map(_without_marks, ranges)])


def _without_marks(cells: str) -> str:
    return cells.replace("$", "").replace("'", "")
