"""Links to other files. Formulas name one by its number, as in [2]Sheet1!A1."""

from xlchop.xlsx.formula import Token, distinct_tokens, rewritten
from xlchop.xlsx.package import Element, Package, relationship_id
from xlchop.xlsx.rules import rewrite_formulas, rules


def link_targets(package: Package) -> dict[int, str]:
    """The file behind each link, by number."""
    parts = package.workbook_parts("externalLink")
    return {
        number: " ".join(x.target for x in package.relationships(parts.get(link_id, "?")))
        for number, link_id in enumerate(map(relationship_id, _entries(package)), 1)
    }


def remove_unused_links(package: Package, candidates: set[int]) -> int:
    """Remove those that no formula uses, renumber the rest, and say how many went."""
    entries = dict(enumerate(_entries(package), 1))
    if not candidates & entries.keys():
        return 0
    texts = [rule.text for rule in rules(package)]
    texts += [x.text for sheet in package.sheets().values() for x in sheet.formulas.values()]
    used = {token.link for text in texts if "[" in text for token in distinct_tokens(text)}
    unused = (candidates & entries.keys()) - used

    def renumbered(token: Token) -> str:
        if not token.link:
            return token.text
        number = token.link - sum(gone < token.link for gone in unused)
        return token.text.replace(f"[{token.link}]", f"[{number}]", 1)

    rewrite_formulas(package, lambda text, _: rewritten(text, renumbered) if "[" in text else text)
    for number in unused:
        package.remove_workbook_part(relationship_id(entries[number]))
    package.remove_entries(entries[number] for number in unused)
    return len(unused)


def _entries(package: Package) -> list[Element]:
    return package.workbook.findall("{*}externalReferences/{*}externalReference")
