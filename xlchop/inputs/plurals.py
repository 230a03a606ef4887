"""Singular and plural, for messages."""


def counted(number: int, thing: str) -> str:
    """A count with its noun.

    >>> counted(1, "line"), counted(1200, "line")
    ('1 line', '1,200 lines')
    """
    return f"{number:,} {plural(number, thing)}"


def plural(number: int, thing: str) -> str:
    return thing if number == 1 else f"{thing}s"
