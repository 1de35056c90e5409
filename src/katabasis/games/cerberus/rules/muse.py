"""What a Muse does, as written or otherwise."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import HIGHEST_SCORE, MOST_FOES, Numbers, Opponent, Option, Standing
from katabasis.games.cerberus.rivals.marks import untagged
from katabasis.games.cerberus.rules import choices, control, scores, trials
from katabasis.games.cerberus.rules.plays import is_usable
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes, troubles
from katabasis.games.cerberus.story.adventure import Foe, Way
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.odds.powers import POWERS, Power, effect_of

RULES = Rules[State]()

MOST_OPTIONS = 12
USUAL_NERVE = 2


@RULES.add
def as_written(r: Ruling[State], seat: str, move: m.AsWritten) -> None:
    if r.state.paused:
        r.tell(EVERYONE, e.FightResumed())
    elif r.state.story is not None:
        scenes.as_written(r)
    elif troubles.night_is_over(r.state):
        troubles.dawn(r)
    else:
        troubles.stir(r)


@RULES.add
def stir_trouble(r: Ruling[State], seat: str, move: m.StirTrouble) -> None:
    troubles.stir(r)


def _pause_the_fight(r: Ruling[State]) -> None:
    if r.state.on_trial and r.state.foes:
        r.tell(EVERYONE, e.FightPaused())


@RULES.add
def set_task(r: Ruling[State], seat: str, move: m.SetTask) -> None:
    _pause_the_fight(r)
    r.tell(EVERYONE, e.TrialSet("task", move.label, False, move.against, move.need, move.flame))


@RULES.add
def attack_mind(r: Ruling[State], seat: str, move: m.AttackMind) -> None:
    _pause_the_fight(r)
    r.tell(EVERYONE, e.TrialSet("mental", move.label, psyche=move.psyche))


@RULES.add
def bring_foe(r: Ruling[State], seat: str, move: m.BringFoe) -> None:
    _join_fight(r, r.state.book.foes[move.foe], move.count, move.hidden)


@RULES.add
def invent_foe(r: Ruling[State], seat: str, move: m.InventFoe) -> None:
    foe = Foe("invented", move.name, move.psyche, move.dynamic, move.stamina, move.terror)
    _join_fight(r, foe, move.count, move.hidden)


def _join_fight(r: Ruling[State], foe: Foe, count: int, hidden: bool) -> None:
    if r.state.paused:
        r.tell(EVERYONE, e.FightResumed())
    elif not (r.state.on_trial and r.state.foes):
        r.tell(EVERYONE, e.TrialSet("fight", ""))
    if len(r.state.foes) + count > MOST_FOES:
        raise Refusal("too_many", f"A fight holds at most {MOST_FOES} foes. Make a crowd one stat line.")
    for _ in range(count):
        trials.bring(r, foe, hidden=hidden)


@RULES.add
def reveal_foe(r: Ruling[State], seat: str, move: m.RevealFoe) -> None:
    r.tell(EVERYONE, e.FoeEdited(replace(r.state.foes[move.foe], hidden=False)))


@RULES.add
def put_choice(r: Ruling[State], seat: str, move: m.PutChoice) -> None:
    labels = dict(untagged(r.state, line.strip()) for line in move.options.split("\n") if line.strip())
    if not 1 <= len(labels) <= MOST_OPTIONS or max(map(len, labels)) > LONGEST_LINE:
        raise Malformed(
            f"Give 1 to {MOST_OPTIONS} options, one a line, of at most {LONGEST_LINE} characters."
        )
    _pause_the_fight(r)
    choices.put(r, e.ChoicePut("muse", move.prompt, tuple(map(Option, labels))), list(labels.values()))


def usual_psyche(power: Power | None) -> int | None:
    """What a subject resists with, unless the Muse says otherwise."""
    return USUAL_NERVE if effect_of(power).resisted == "always" else None


@RULES.add
def offer_subject(r: Ruling[State], seat: str, move: m.OfferSubject) -> None:
    if POWERS[move.power].resisted == "never" and move.psyche:
        raise Malformed(
            f"{move.power.capitalize()} takes no roll, so leave Psyche empty. "
            "For something that might withstand it, set a task."
        )
    psyche = move.psyche or usual_psyche(move.power)
    users = [head.id for head in r.state.heads.values() if head.power == move.power]
    options = [Option(power=move.power, head=head, subject=move.subject, psyche=psyche) for head in users]
    _pause_the_fight(r)
    choices.put(r, e.ChoicePut("muse", "", (*options, choices.LEAVE_IT)))


@RULES.add
def narrate(r: Ruling[State], seat: str, move: m.Narrate) -> None:
    r.tell(EVERYONE, e.Narrated(move.text, by_muse=True))


@RULES.add
def rest(r: Ruling[State], seat: str, move: m.Rest) -> None:
    scores.set_stamina(r, max(r.state.full, r.state.stamina), "rest")


@RULES.add
def call_off(r: Ruling[State], seat: str, move: m.CallOff) -> None:
    r.tell(EVERYONE, e.MuseTurned(r.state.free))


@RULES.add
def leave_story(r: Ruling[State], seat: str, move: m.LeaveStory) -> None:
    r.tell(EVERYONE, e.MuseTurned(free=True))


@RULES.add
def take_way(r: Ruling[State], seat: str, move: m.TakeWay) -> None:
    assert r.state.page
    scenes.follow(r, ways_of(r.state.page)[move.way - 1][2])


@RULES.add
def jump_to(r: Ruling[State], seat: str, move: m.JumpTo) -> None:
    scenes.follow(r, Way(move.scene))


@RULES.add
def end_game(r: Ruling[State], seat: str, move: m.EndGame) -> None:
    if move.text:
        r.tell(EVERYONE, e.SceneEntered(move.title, move.text))
    scenes.end(r, move.title, good=move.good)


@RULES.add
def edit_score(r: Ruling[State], seat: str, move: m.EditScore) -> None:
    lowest, highest = bounds_of(move.score)
    if not lowest <= move.value <= highest:
        name = move.score.rpartition(".")[2].replace("full", "stamina")
        raise Malformed(f"{name.capitalize()} must be from {lowest} to {highest}.")
    match move.score.split("."):
        case [_, key, score]:
            _edit_foe(r, r.state.foes[key], score, move.value)
        case [head, score]:
            _edit_head(r, head, score, move.value)
        case _:
            _edit_body(r, move.score, move.value)


def bounds_of(score: str) -> tuple[int, int]:
    match score.split("."):
        case [*_, "dynamic"]:
            return 1, 9
        case [_, _, "psyche"]:
            return 1, 30
        case [_, _, "stamina"]:
            return 0, HIGHEST_SCORE
    return 1, HIGHEST_SCORE


def _edit_body(r: Ruling[State], score: str, value: int) -> None:
    s = r.state
    body = {"dynamic": s.dynamic, "stamina": s.stamina, "full": s.full, score: value}
    r.tell(EVERYONE, e.BodyChanged(body["dynamic"], body["stamina"], body["full"], "edit"))


def _edit_head(r: Ruling[State], head: str, score: str, value: int) -> None:
    r.tell(EVERYONE, e.ScoreChanged(head, "psyche" if score == "psyche" else "ego", value, "edit"))
    s = r.state
    if not s.ballot.open:
        return
    # What was said under the old score may no longer be allowed, so the heads are asked again.
    if s.choice and not all(is_usable(s, s.choice.options[int(n) - 1]) for n in s.ballot.picks.values()):
        choices.put_again(r)
    elif s.trial and score == "psyche" and (s.trial.kind == "mental" or s.ballot.play):
        control.open_round(r)


def _edit_foe(r: Ruling[State], foe: Opponent, score: str, value: int) -> None:
    assert foe.numbers
    numbers, wounds = Numbers(**{**vars(foe.numbers), score: value}), foe.wounds
    standing: Standing = foe.standing
    if score == "stamina":
        # The heads have counted a hidden foe's wounds, so those must not change.
        wounds = foe.wounds if foe.hidden else max(0, foe.numbers.stamina - value)
        numbers, standing = replace(numbers, stamina=value + wounds), "fighting" if value else "beaten"
    shown = replace(foe, numbers=None if foe.hidden else numbers, wounds=wounds, standing=standing)
    r.tell(EVERYONE, e.FoeEdited(shown))
    if foe.hidden:
        r.tell(THE_MUSE, e.FoeNumbered(foe.key, numbers))
    if not r.state.fighting:
        trials.decide(r, "won")
    elif r.state.ballot.open and r.state.ballot.play and standing != foe.standing:
        control.open_round(r)
