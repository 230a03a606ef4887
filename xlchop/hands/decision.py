"""Hero's last decision for all the chips, and who was still in the hand then."""

from typing import NamedTuple

from xlchop.hands.betting import Action
from xlchop.hands.replay import Replay


class Decision(NamedTuple):
    opponents: list[str]  # who could be the opponent, the likeliest first
    posted: dict[str, float]
    faces_all_in: bool  # else Hero is the one to move in
    could_check: bool
    # Everyone else who was in the hand:
    committed: list[str]  # had nothing more to pay
    called_later: list[str]
    folded_later: list[str]
    never_acted: list[str]  # since the history stops short

    @property
    def stayed(self) -> list[str]:
        return self.committed + self.called_later


def last_all_in(hand: Replay, hero: str) -> Decision | None:
    """If the history stops before Hero acts, the decision is the one that Hero then has."""
    actions = list(hand.actions)
    if hero not in hand.folded and not hand.is_all_in(hero) and not hand.is_over:
        actions.append(Action(hero, 0, False, hand.live))
    turns = (turn for turn in reversed(range(len(actions))) if actions[turn].player == hero)
    return next(filter(None, (_at(hand, actions, turn) for turn in turns)), None)


def _at(hand: Replay, actions: list[Action], turn: int) -> Decision | None:
    hero, added, _, live = actions[turn]
    gone = {hero} | {action.player for action in actions[:turn] if action.folds}
    folds_next = {action.player: action.folds for action in reversed(actions[turn:])}
    rivals = [x for x in live if x not in gone and hand.stacks[x]]
    if hand.is_confirmed:  # then a player with no part in it was not dealt in
        rivals = [x for x in rivals if x in folds_next or live[x] or hand.is_all_in(x)]

    def is_at_stake(rival: str, chips: float) -> bool:
        return live[hero] < min(hand.behind(hero), hand.behind(rival)) <= chips + hand.slack

    shovers = [x for x in rivals if is_at_stake(x, live[x])]
    covered = [x for x in rivals if is_at_stake(x, live[hero] + added)]
    asked = max(live.values()) if shovers else live[hero] + added
    committed = [x for x in rivals if live[x] >= min(asked, hand.behind(x))]
    called = [x for x in rivals if x not in committed and folds_next.get(x) is False]
    if not shovers and not (covered and (covered == rivals or set(covered) & set(called))):
        return None
    opponents = sorted(shovers or covered, key=lambda x: (x not in committed + called, -live[x]))
    posted = dict(live)
    for action in actions[:turn]:
        if shovers and action.player == opponents[0] and action.chips:
            posted[action.player] = action.live[action.player]  # before the all-in itself
    folded = [x for x in rivals if x not in committed and folds_next.get(x)]
    waiting = [x for x in rivals if x not in committed and x not in folds_next]
    could_check = live[hero] >= max(live.values())
    return Decision(
        opponents, posted, bool(shovers), could_check, committed, called, folded, waiting
    )
