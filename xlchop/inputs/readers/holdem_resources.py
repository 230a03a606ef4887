"""The payout structures that HoldemResources Calculator keeps as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from xlchop.engine.errors import XlchopError
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import Listing, PrizeLine


def read(source: str, text: str) -> Listing | None:
    if not re.match(r'\s*(\[\s*)?\{\s*"', text):
        return None
    try:
        structures = list(_structures(json.loads(text)))
    except (ValueError, RecursionError) as error:
        raise XlchopError(f"{source} starts as JSON, but is damaged ({error})") from None
    if not structures:
        raise XlchopError(f"{source} is JSON, but has no HoldemResources payout structure")
    if any(other["prizes"] != structures[0]["prizes"] for other in structures):
        names = ", ".join(quoted(x.get("name", "")) for x in structures[:5])
        raise XlchopError(f"{source} has several payout structures ({names}); export just one")
    listing = Listing(source, prizes=_tiers(source, structures[0]["prizes"]))
    if structures[0].get("bountyType") not in (None, "NONE"):
        listing.doubts.append(f"{source}: the structure has bounties; give them with --bounties")
    return listing


def _structures(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict) and isinstance(node.get("prizes"), dict):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _structures(child)


def _tiers(source: str, prizes: dict[str, Any]) -> list[PrizeLine]:
    """Only the first place of each tier is listed, and the last place paid."""
    if odd := [key for key in prizes if not re.fullmatch("[0-9]{1,7}", key)]:
        raise XlchopError(f"{source}: {quoted(odd[0])} is not a place")
    tiers = sorted(((int(key), amount) for key, amount in prizes.items()), key=lambda x: x[0])
    ends = [first - 1 for first, _ in tiers[1:]] + [first for first, _ in tiers[-1:]]
    spans = zip(tiers, ends, strict=True)
    return [PrizeLine(1, f"{first}-{last}", amount) for (first, amount), last in spans]
