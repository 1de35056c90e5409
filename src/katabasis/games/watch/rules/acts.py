"""The shape of the night: set-up, acts, scenes and the ending."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, NOBODY, Ruling, only
from katabasis.engine.library import Library
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Finale, Goal, Mission, deck, endings_with
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import (
    CROWDED_EGO,
    FELLING_BONES,
    FINALE,
    HEADS,
    HIGHEST_SCORE,
    LARGEST_HAND,
    ORDER_HEALS,
    SCENES_AN_ACT,
    STAMINA,
    START,
    USUAL_HEADS,
)
from katabasis.games.watch.state import Watch

rules = Rules[Watch]()


def begin(ruling: Ruling[Watch], options: moves.Options, library: Library) -> None:
    heads, cards, dice = HEADS[: options.heads], deck(library), ruling.dice
    stamina, crowd = STAMINA[options.level], max(len(heads) - USUAL_HEADS, 0)
    start = START | {"ego": CROWDED_EGO} if crowd else START
    ruling.tell(EVERYONE, ev.WatchBegan(heads, options.narration, stamina, **start, rally=crowd))
    # Most of an act's missions are never drawn, so those from packs go on top.
    brought = library.brought(Mission)
    missions = tuple(sorted(dice.shuffle(cards.missions), key=lambda mission: mission not in brought))
    orders = tuple(dice.pick([order for order in cards.orders if order.act == act]) for act in (1, 2, 3))
    desires, first = dice.shuffle(cards.desires), dice.pick(heads)
    finale = library.shelf(Finale)[options.finale] if options.finale else dice.pick(cards.finales)
    ruling.tell(NOBODY, ev.DeckStacked(missions, orders, finale, endings_with(finale, library)))
    for head, desire in zip(heads, desires, strict=False):
        ruling.tell(only(head), ev.DesireDealt(head, desire))
    _open_act(ruling, 1)
    _open_scene(ruling, first)


def _stack(watch: Watch) -> ev.DeckStacked:
    assert watch.deck
    return watch.deck


def _open_act(ruling: Ruling[Watch], act: int) -> None:
    stack = _stack(ruling.state)
    ruling.tell(EVERYONE, ev.ActOpened(act, stack.orders[act - 1] if act < FINALE else None))
    if act < FINALE:
        ruling.tell(EVERYONE, ev.OmenSeen(act, stack.finale))


def _open_scene(ruling: Ruling[Watch], favoured: Head) -> None:
    watch = ruling.state
    head = max(watch.leftward(favoured), key=watch.influence.__getitem__)
    influence = {one: 0 if one == head else points + 1 for one, points in watch.influence.items()}
    if watch.act == FINALE:
        ruling.tell(EVERYONE, ev.SceneOpened(head, influence, 0))
        ruling.tell(EVERYONE, ev.FinaleBegan(head, _stack(watch).finale))
        return
    # Three scenes draw at most an act's twelve cards, so those put under the deck never come round again.
    drawn = min(max(watch.influence[head], 1), LARGEST_HAND)
    hand = tuple(mission for mission in _stack(watch).missions if mission.act == watch.act)[:drawn]
    ruling.tell(EVERYONE, ev.SceneOpened(head, influence, drawn))
    ruling.tell(only(head), ev.MissionsDrawn(hand))
    if drawn == 1:
        ruling.tell(EVERYONE, ev.MissionPlayed(head, hand[0]))


@rules.add
def play_mission(ruling: Ruling[Watch], head: Head, move: moves.PlayMission) -> None:
    mission = next(mission for mission in ruling.state.hand if mission.id == move.mission)
    ruling.tell(EVERYONE, ev.MissionPlayed(head, mission))


def end_scene(ruling: Ruling[Watch], goal: Goal | None) -> None:
    watch = ruling.state
    if goal and watch.act == FINALE:
        _win_finale(ruling, goal)
        return
    ruling.tell(EVERYONE, ev.SceneEnded(goal))
    if len(ruling.state.piled) % SCENES_AN_ACT == 0:
        _judge_order(ruling)
        _open_act(ruling, watch.act + 1)
    _open_scene(ruling, watch.left_of(watch.introducer))


def _judge_order(ruling: Ruling[Watch]) -> None:
    watch = ruling.state
    assert watch.order
    if watch.obeyed >= watch.order.scenes:
        healed = min(watch.stamina + ORDER_HEALS, watch.full_stamina)
        ruling.tell(EVERYONE, ev.OrderJudged(True, healed, {}, watch.order.met))
    else:
        ego = {head: min(ego + 1, HIGHEST_SCORE) for head, ego in watch.ego.items()}
        ruling.tell(EVERYONE, ev.OrderJudged(False, watch.stamina, ego, watch.order.missed))


def _win_finale(ruling: Ruling[Watch], goal: Goal) -> None:
    watch = ruling.state
    bones = {head: held[goal] + FELLING_BONES for head, held in watch.bones.items()}
    ruling.tell(EVERYONE, ev.FinaleWon(goal, bones))
    lead = watch.piled.count("spare") - watch.piled.count("devour")
    if goal == "obey":
        end_watch(ruling, "obey")
    elif lead:
        end_watch(ruling, "spare" if lead > 0 else "devour")
    else:
        ruling.tell(EVERYONE, ev.Asked("ending", watch.introducer))


@rules.add
def choose_ending(ruling: Ruling[Watch], head: Head, move: moves.ChooseEnding) -> None:
    end_watch(ruling, move.goal)


def end_watch(ruling: Ruling[Watch], when: str) -> None:
    watch = ruling.state
    ending = next(ending for ending in _stack(watch).endings if ending.when == when)
    scores = {head: watch.score_of(head) for head in watch.heads}
    ranks = {head: (scores[head], watch.influence[head], watch.ego[head]) for head in watch.heads}
    winners = tuple(head for head in watch.heads if watch.stamina and ranks[head] == max(ranks.values()))
    ruling.tell(EVERYONE, ev.WatchEnded(ending, dict(watch.desires), scores, winners))
