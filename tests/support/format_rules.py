import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from openxml_audit import OpenXmlValidator

from tests.support.files import parts_of, write_parts

# Advice, not a fault: openpyxl keeps text in the cells, and Excel moves it when it saves.
_ADVICE = "inline-string cell(s)"
_ROW = re.compile(rb"<row .*?</row>", re.DOTALL)
_CONTENT = re.compile(rb'>[^<]+| (?:r|ref)="[A-Z]*[1-9]\d*"')
_validator = cache(OpenXmlValidator)


def faults(path):
    """What breaks the Open XML schemas, or the rules between a file's parts."""
    with TemporaryDirectory() as folder:
        short = Path(folder) / "short.xlsx"
        write_parts(short, {name: _without_repeats(xml) for name, xml in parts_of(path).items()})
        found = _validator().validate(short).errors
    found = [x for x in found if _ADVICE not in x.description]
    return [f"{x.part_uri} {x.path}: {x.description}" for x in found]


def _without_repeats(xml):
    """The validator is slow, and would find in a row what it found in one with the same markup."""
    seen = set()

    def if_new(row):
        markup = _CONTENT.sub(b"", row[0])
        is_new = markup not in seen
        seen.add(markup)
        return row[0] if is_new else b""

    return _ROW.sub(if_new, xml)
