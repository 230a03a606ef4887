"""Opening and saving files, so that a failure leaves the old file whole."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from xlchop.engine.errors import XlchopError

WRITING = Lock()  # held while a draft is on the disk


def require_writable(
    path: Path, *, force: bool, suffix: str = ".xlsx", sources: Iterable[Path | None] = ()
) -> None:
    """Refuse, before any work is done, an output that should not or cannot be written."""
    if path.suffix.lower() != suffix.lower():
        raise XlchopError(f"{path}: the output's name must end in {suffix}")
    with reporting_failure(path):
        if not path.parent.is_dir():
            raise XlchopError(f"{path} cannot be written: there is no folder {path.parent}")
        if not path.exists():
            return
        if any(source and source.exists() and path.samefile(source) for source in sources):
            raise XlchopError(f"{path} is also the input; give the output another name")
        if not force:
            raise FileExistsError
    if not os.access(path, os.W_OK):
        raise XlchopError(f"{path} is read-only; give the output another name")
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):
        if (path.parent / lock).exists():
            raise XlchopError(
                f"{path} is open in a spreadsheet program; close it there (or, if it is closed, "
                f"delete {lock})"
            )


def write_atomically(path: Path, data: bytes, *, replace: bool, as_read: bytes = b"") -> None:
    """Without `replace`, a file that has appeared since it was checked for is left alone.

    So is one that is no longer `as_read`, where that is given.
    """
    target = path.resolve()  # through a link, the file itself is replaced
    draft = target.with_name(f".xlchop-{os.urandom(4).hex()}.tmp")
    with WRITING, reporting_failure(path):
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not replace:
                target.touch(exist_ok=False)  # of two runs at once, only one can take the name
            elif as_read and not (target.exists() and target.read_bytes() == as_read):
                raise XlchopError(f"{path} changed while xlchop worked, so it was left; run again")
            elif target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def reporting_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise XlchopError(f"{path} already exists; add --force to replace it") from None
    except PermissionError:
        raise XlchopError(
            f"{path} cannot be written; close it in Excel if it is open, or check its permissions"
        ) from None
    except OSError as error:
        raise XlchopError(f"{path} cannot be written: {error.strerror}") from None
