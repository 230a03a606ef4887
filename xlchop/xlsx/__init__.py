"""The xlsx file format: parts, cells and formula text, edited without disturbing the rest."""

# These are here, so that they can be had without loading a file library.
SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384
ZIP_START, OLE_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx; .xls or an encrypted file
WORKING = " working"  # ends the title of each of xlchop's own sheets that holds only sums
