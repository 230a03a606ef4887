"""Looking for the words of `words.toml` in a text, in all of its languages at once."""

import re
import unicodedata
from functools import cache
from pathlib import Path


@cache
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression that ignores case, in which each <key> is any of that key's words.

    >>> pattern(r"[0-9]+ <chips>").findall("Ann 500 Fichas, Bo 300 euros")
    ['500 Fichas']
    """
    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", lambda key: _any_of(key[1]), template), re.I)


@cache
def words_for(key: str) -> frozenset[str]:
    """In every language, with and without their accents."""
    words = {word for language in _languages().values() for word in language.get(key, ())}
    words.update(_languages()["english"][key])  # a mistyped key is an error
    return frozenset(words | set(map(unaccented, words)))


def every_word() -> set[str]:
    return {word for key in _languages()["english"] for word in words_for(key)}


def unaccented(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower()))


@cache
def _languages() -> dict[str, dict[str, list[str]]]:
    import tomllib  # here, since a deal in plain digits needs no words

    return tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def _any_of(key: str) -> str:
    longest_first = sorted(words_for(key), key=lambda x: (-len(x), x))
    return "(?:" + "|".join(map(re.escape, longest_first)).replace("\\ ", "\\ ?") + ")"
