"""Tasks, combat rounds and mental attacks, from the leader's roll to its results."""

from collections.abc import Sequence

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling, only
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.moves import Bid, BreakOff, Roll
from katabasis.games.cerberus.pieces import Numbers, Opponent, Play, Result, Stake, Standing
from katabasis.games.cerberus.rivals import haggling, pulls
from katabasis.games.cerberus.rules import scores
from katabasis.games.cerberus.rules.plays import (
    Hand,
    backed,
    dice_for,
    is_bid,
    need_of,
    opposition,
    target_for,
)
from katabasis.games.cerberus.rules.throws import THE_MUSE, Clash, clash
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Fight, Foe, MentalAttack, Scene, Task, Way
from katabasis.odds.combat import body_after, foe_after
from katabasis.odds.powers import Effect, effect_of

RULES = Rules[State]()

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X", " XI", " XII")


def bring(r: Ruling[State], foe: Foe, *, hidden: bool = False) -> None:
    present = r.state.foes
    taken = {other.name for other in present.values()}
    name = next(name for end in _NUMERALS if (name := foe.name[: LONGEST_NAME - len(end)] + end) not in taken)
    key, numbers = str(len(present) + 1), Numbers(foe.psyche, foe.dynamic, foe.stamina)
    r.tell(
        EVERYONE,
        e.FoeAppeared(Opponent(key, name, foe.about, foe.terror, hidden, None if hidden else numbers)),
    )
    if hidden:
        r.tell(THE_MUSE, e.FoeNumbered(key, numbers))


@RULES.add
def roll(r: Ruling[State], seat: str, move: Roll) -> None:
    _lead_with(r, seat, Play(move.power, move.foes))


@RULES.add
def break_off(r: Ruling[State], seat: str, move: BreakOff) -> None:
    _lead_with(r, seat, Play(None, tuple(foe.key for foe in r.state.fighting), fleeing=True))


def _lead_with(r: Ruling[State], seat: str, play: Play) -> None:
    s = r.state
    if is_bid(s):
        r.tell(EVERYONE, e.PlayDeclared(seat, play))
    else:
        head = s.heads[seat]
        haggling.pay_bribes(r)
        dice = pulls.after_pulls(r, seat, dice_for(s, head, play))
        _resolve(r, seat, play, [Hand(head.name, seat, "head", dice, target_for(s, play))])


@RULES.add
def bid(r: Ruling[State], seat: str, move: Bid) -> None:
    r.tell(only(seat), e.BidSealed(Stake(seat, move.dice, move.rival, move.goal)))
    r.tell(EVERYONE, e.BidPlaced(seat))


def reveal_bids(r: Ruling[State]) -> None:
    s = r.state
    leader, play = s.ballot.leader, s.ballot.play
    assert leader and play
    stakes = tuple(s.ballot.stakes[head] for head in s.heads)
    r.tell(EVERYONE, e.BidsRevealed(stakes))
    backing = sum(stake.dice for stake in stakes if not stake.rival) + s.ballot.stakes[leader].dice
    target = target_for(s, play)
    sides = [
        Hand(
            f"{s.heads[leader].name}’s side",
            leader,
            "backers",
            backed(s, leader, play, backing),
            target,
        )
    ]
    if rivals := [stake for stake in stakes if stake.rival]:
        voice = _boldest(rivals).head
        sides.append(
            Hand(f"{s.heads[voice].name}’s side", voice, "rivals", sum(one.dice for one in rivals), target)
        )
    _resolve(r, leader, play, sides, stakes)


def _boldest(stakes: Sequence[Stake]) -> Stake:
    return max(stakes, key=lambda stake: (stake.rival, stake.dice))


def _resolve(
    r: Ruling[State], leader: str, play: Play, ours: Sequence[Hand], stakes: Sequence[Stake] = ()
) -> None:
    s = r.state
    theirs = opposition(s, play)
    assert s.trial and theirs is not None
    if play.power:
        scores.pay(r, leader, play.power)
    kind: e.RollKind = _round_kind(play) if s.trial.kind == "fight" else s.trial.kind
    fell = clash(r, kind, ours, theirs, need_of(s), play.power)
    if fell.by_rivals and fell.won:
        r.tell(EVERYONE, e.RivalsPrevailed(_boldest(stakes).goal))
    result: Result | None = "won" if fell.won else "lost"
    if s.trial.kind == "fight":
        result = _blows(r, play, fell)
    scores.after_roll(r, leader, fell.won and not fell.by_rivals, stakes)
    if result:
        decide(r, result)


def _round_kind(play: Play) -> e.RollKind:
    return "escape" if play.fleeing else "terror" if effect_of(play.power).frightens else "round"


def _blows(r: Ruling[State], play: Play, fell: Clash) -> Result | None:
    s = r.state
    if fell.by_rivals:
        # The rivals' roll is a plain attack on one foe, whatever the leader had in mind.
        play = Play(None, play.foes[:1])
    effect = effect_of(play.power)
    for key, beaten in () if play.fleeing else zip(play.foes, fell.beaten, strict=False):
        _strike(r, s.foes[key], effect, beaten)
    if (stamina := body_after(effect, s.stamina, s.full, won=fell.won)) != s.stamina:
        scores.set_stamina(r, stamina, e.HEALED if fell.won else "wound")
    if r.state.stamina == 0:
        return "beaten"
    if not r.state.fighting:
        return "terrified" if effect.frightens else "won"
    return "fled" if play.fleeing and fell.won else None


def _strike(r: Ruling[State], foe: Opponent, effect: Effect, beaten: bool) -> None:
    assert foe.numbers
    wounds = foe.wounds + effect.wounds * beaten
    standing: Standing = "fighting"
    if beaten and not foe_after(effect, foe.numbers.stamina - foe.wounds):
        standing = "beaten" if not effect.frightens else "cowed" if foe.terror == "cowed" else "fled"
    if (wounds, standing) != (foe.wounds, foe.standing):
        left = None if foe.hidden else max(0, foe.numbers.stamina - wounds)
        r.tell(EVERYONE, e.FoeStruck(foe.key, foe.name, wounds, left, standing))


def decide(r: Ruling[State], result: Result) -> None:
    s: State = r.state
    assert s.trial
    r.tell(EVERYONE, e.TrialDecided(s.trial.kind, result))
    if s.trial.scripted and s.page:
        r.tell(THE_MUSE, e.Bookmarked(s.bookmark, cue=_way_after(s.page, result)))


def _way_after(scene: Scene, result: Result) -> Way:
    trial: Task | Fight | MentalAttack | None = scene.task or scene.fight or scene.mental
    assert trial
    special = {"terrified": trial.terrified, "fled": trial.flee} if isinstance(trial, Fight) else {}
    return special.get(result) or (trial.win if result in ("won", "terrified") else trial.lose)
