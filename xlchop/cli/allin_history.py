"""What `xlchop allin` takes from a hand history, and what it says of it."""

from argparse import Namespace
from collections.abc import Container
from typing import NamedTuple

from xlchop.cli.printing import print_json, print_table, say
from xlchop.engine.errors import XlchopError
from xlchop.engine.table import show
from xlchop.hands.decision import Decision, last_all_in
from xlchop.hands.history import SeveralHandsError
from xlchop.hands.listings import HandFigures
from xlchop.inputs.columns import quoted
from xlchop.inputs.figures import Figures
from xlchop.inputs.origins import error_at

_RECIPE = 'see "Three in a hand" in docs/study.md, for POT_STACKS and OUTCOME_EQUITY'


class Spot(NamedTuple):
    hero: str
    opponent: str
    posted: dict[str, float]
    faces_all_in: bool = False


def spot_in(
    figures: HandFigures, hero: str | None, opponent: str | None, given: Container[str]
) -> Spot:
    """`hero` and `opponent` overrule the history, as do the other flags that were `given`."""
    hand, has_posts = figures.hand, "posted" in given
    if hand.fault and not (has_posts and hero and opponent):
        raise hand.fault
    skips = (error_at(hand.source, row, f"skipped {quoted(x)}") for row, x in hand.skipped)
    figures.doubts += map(str, [hand.fault] if hand.fault else skips)
    lacking = hand.lacks.items()
    figures.doubts += [
        f"{hand.source} {cause}; give --{x}" for x, cause in lacking if x not in given
    ]
    hero = hero or hand.hero
    if not hero:
        raise XlchopError(f"{hand.source} does not say who was dealt the cards; give --hero")
    decision = None if hand.fault else last_all_in(hand, hero)
    if decision and opponent in (None, *decision.opponents):
        rival = opponent or decision.opponents[0]
        _account_for_the_others(figures, decision, rival, opponent is not None, has_posts)
        return Spot(hero, rival, decision.posted, decision.faces_all_in)
    cause = f"{hand.source}: {hero} has no decision for all the chips"
    if not opponent:
        raise XlchopError(f"{cause}; to suppose one, give --hero and --opponent")
    is_to_act = hero not in hand.folded and not hand.is_over and not decision
    if not has_posts and hand.live != hand.blinds:
        counted = "the bets so far" if is_to_act else "only blinds and antes"
        figures.doubts.append(
            f"{cause} against {opponent}, so one is supposed, with {counted} in the pot and "
            "everyone else folding; give other bets with --posted"
        )
    return Spot(hero, opponent, hand.live if is_to_act else hand.blinds)


def _account_for_the_others(
    figures: Figures, decision: Decision, rival: str, is_chosen: bool, has_posts: bool
) -> None:
    def others(players: list[str]) -> str:
        return ", ".join(x for x in players if x != rival)

    if third := others(decision.stayed):
        cause = f"a third player is still in the hand, and is not dead money ({third})"
        is_committed = others(decision.committed) and not has_posts
        if is_committed:
            raise XlchopError(f"{cause}; {_RECIPE}")
        if not is_chosen:
            raise XlchopError(f"{cause}; give --opponent to suppose a fold, or {_RECIPE}")
        figures.doubts.append(f"{cause}, but is taken to fold; {_RECIPE}")
    if waiting := others(decision.never_acted):
        figures.doubts.append(f"yet to act, and taken to fold: {waiting}; {_RECIPE}")
    if behind := others(decision.folded_later):
        figures.notes.append(f"still in when Hero acted, and folded later: {behind}; {_RECIPE}")
    if len(decision.opponents) > 1 and rival not in decision.stayed and not is_chosen:
        figures.doubts.append(
            f"nobody called, so {rival} is taken as the one who might; give --opponent for another"
        )
    if decision.could_check:
        figures.doubts.append("Hero could have checked, but a pass here gives up the pot")


def list_hands(several: SeveralHandsError, args: Namespace) -> None:
    """Those in which Hero had a decision for all the chips; with no Hero, any with an all-in."""
    rows, unread = [], [str(x.fault) for x in several.hands if x.fault]
    for number, hand in enumerate(several.hands, 1):
        named = (x for x in hand.live if x.casefold() == (args.hero or "").casefold())
        hero = next(named, None) if args.hero else hand.hero
        if hand.fault:
            continue
        if hero and (decision := last_all_in(hand, hero)):
            how = "faces" if decision.faces_all_in else "moves in on"
            opponent, stack = decision.opponents[0], show(hand.stacks[hero])
            crowd = ", three-way, which is not valued" if set(decision.stayed) - {opponent} else ""
            rows.append([str(number), hand.id, f"{hero} ({stack}) {how} {opponent}{crowd}"])
        elif not hero and (all_in := ", ".join(filter(hand.is_all_in, hand.live))):
            rows.append([str(number), hand.id, all_in])
    if args.output or not rows:
        none = "" if rows else "no all-in of Hero's was found; "
        raise XlchopError(none + str(several))
    if args.json:
        hands = [{"number": int(n), "id": x, "all_in": y} for n, x, y in rows]
        print_json({"hands": hands, "warnings": unread})
        return
    print_table(["Number", "ID", "All-in"], rows)
    if unread:
        say(f"CHECK: {len(unread):,} could not be read. The first: {unread[0]}")
    say(f"{several} and its number or ID.")
