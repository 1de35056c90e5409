"""Fights on the TV. Death comes before an ordinary one, unless he is kept waiting."""

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.engine.game import Seat
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.state import Fight, Fighter
from katabasis.games.heroes.death.text import ENDINGS, describe
from katabasis.games.heroes.gate.events import GateHandedOver
from katabasis.web.games.heroes.banner import fight_news, just_ended, watched
from katabasis.web.games.heroes.codex.stage import handout_stage
from katabasis.web.games.heroes.skirmish.stage import order_beside_death, order_stage, rolls_just_made
from katabasis.web.games.heroes.souls import lights
from katabasis.web.look import Look
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.stage.pieces import Cast, Dice, Player, Row, Slide, Stage, Tone, lately

_HE_COMES = "cave: hero, death"
_HE_IS_GONE = "stairs: hero"


def stage(look: Look[Campaign]) -> Stage | None:
    known, fight, after = look.known, look.known.death.fight, look.known.death.aftermath
    if look.log and isinstance(look.log[-1].event, GateHandedOver):
        # The page has the way to the dog's table, which a fight that was left open would hide.
        return None
    played = {number: (slide,) for number, event in lately(look) if (slide := _slide(known, event))}
    if (melee := known.skirmish.fight) and not (fight and fight.exposed):
        return order_stage(look, melee, played)
    if fight and fight.fighters:
        title, picture = fight_news(fight), frieze(_HE_COMES)
        eyebrow = f"Round {fight.round}" if fight.round else ""
        players = tuple(_fighter(known, fight, one) for one in fight.fighters.values())
    elif after and just_ended(look):
        title, eyebrow, picture = ENDINGS[after.ending], "", _parting(after.ending)
        players = tuple(
            Player(_seat(known, who), known.characters[who].condition, more=lights(known.death.spirit(who)))
            for who in after.fallen
            if who in known.characters
        )
    else:
        return handout_stage(look)
    now = Slide(
        "scene", title, eyebrow, picture=picture, words=(" ".join(line.text for line in look.log[-2:]),)
    )
    if melee:
        # A picture takes the whole stage, and would leave no room for the order of turns.
        now = replace(now, kind="words", picture=None)
    return Stage(now, {**played, **rolls_just_made(look)}, order_beside_death(look), Cast(players))


def _fighter(known: Campaign, fight: Fight, fighter: Fighter) -> Player:
    seen, to_act = watched(known, fight, fighter), fighter in known.death.able and not fighter.acted
    return Player(_seat(known, fighter.who), "", (), ("Sheltered",) * seen.in_refuge, to_act, seen.lights)


def _seat(known: Campaign, who: str) -> Seat:
    character = known.characters.get(who)
    return Seat(who, known.name(who), emblem="heroes", hue=character.hue if character else 0)


def _parting(ending: str) -> Frieze | None:
    return frieze("river: death, shade" if ending == "over" else _HE_IS_GONE)


def _slide(known: Campaign, event: Event) -> Slide | None:
    match event:
        case e.DeathRoundBegan(1):
            return Slide("clash", "Death comes", picture=frieze(_HE_COMES))
        case e.DeathAttacked(who, hit, damage, roll):
            return _roll(
                known, who, "Strikes at Death", roll, hit, f"A hit, for {damage}" if hit else "A miss"
            )
        case e.FlightTried(who, fled, roll):
            return _roll(known, who, "Runs", roll, fled, "Escaped!" if fled else "Death is there first")
        case e.RendFaced(who, kind, saved, roll):
            return _roll(
                known, who, f"Rend {kind.title()}", roll, saved, "Saved!" if saved else "The save fails"
            )
        case e.SoulLost():
            return Slide(
                "clash",
                "A soul is torn away",
                picture=frieze("cave: shade, death"),
                verdict=describe(known, event),
            )
        case e.FightEnded(ending):
            return Slide("winner", ENDINGS[ending], picture=_parting(ending))
    return None


def _roll(known: Campaign, who: str, title: str, roll: e.D20 | None, good: bool, verdict: str) -> Slide:
    seat = _seat(known, who)
    tone: Tone = "good" if good else "bad"
    rows = (_throw(roll),) if roll else ()
    return Slide(
        "roll", title, seat.title, seat.hue, frieze(_HE_COMES), rows=rows, verdict=verdict, tone=tone
    )


def _throw(roll: e.D20) -> Row:
    bonus = f"{'−' if roll.bonus < 0 else '+'} {abs(roll.bonus)}" if roll.bonus else ""
    return Row(text=bonus, figure=f"{roll.total} against {roll.against}", dice=Dice(roll.faces, sides=20))
