"""Where a value came from, so that an error can point at it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from xlchop.engine.errors import InputError


class Origin(NamedTuple):
    """A file, sheet or flag, and the row or cell of each value taken from it."""

    source: str
    locations: Sequence[int | str] = ()

    def locate(self, error: InputError) -> InputError:
        if not self.locations or (error.position is None and len(self.locations) > 1):
            return InputError(self.source, error.cause, error.position)
        return error_at(self.source, self.locations[(error.position or 1) - 1], error.cause)


def error_at(source: str, location: int | str, cause: str) -> InputError:
    where = f"row {location}" if isinstance(location, int) else location
    return InputError(f"{source}, {where}", cause)


@contextmanager
def located(origins: Mapping[str, Origin]) -> Iterator[None]:
    """Restate an error about an argument as one about the place that it came from."""
    try:
        yield
    except InputError as error:
        if error.argument not in origins:
            raise
        raise origins[error.argument].locate(error) from None
