"""A round: the souls attack or flee, and then Death makes his attack."""

from typing import Any

from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.engine.events import EVERYONE
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Play
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.aftermath import end_fight, leave_fight
from katabasis.games.heroes.death.rolls import ORDINARY_DAMAGE, d20, hits, learn, roll, saves, settle
from katabasis.games.heroes.death.state import Fighter
from katabasis.games.heroes.death.threats import threat
from katabasis.games.heroes.lore import SoulName

WEAPON_BONUS = 5
WEAPON_DAMAGE = DiceText(1, 12, 3)


def deal_damage(play: Play, move: m.DealDamage) -> None:
    _strike(play, e.DeathAttacked(move.who, move.damage > 0, move.damage))


def attack_death(play: Play, move: m.AttackDeath) -> None:
    name = play.state.name(move.who)
    numbers = learn(play, move.who, attack=move.attack, damage=move.damage)
    thrown = d20(play, f"{name} attacks Death", numbers.attack or 0, play.state.death.ongoing.reaper.armour)
    if not hits(thrown):
        _strike(play, e.DeathAttacked(move.who, False, 0, thrown))
        return
    dice = read_dice(numbers.damage or ORDINARY_DAMAGE)
    faces = roll(play, dice.count, dice.sides, f"{name} hits: the damage")
    _strike(play, e.DeathAttacked(move.who, True, max(sum(faces) + dice.bonus, 0), thrown, faces))


def _strike(play: Play, blow: e.DeathAttacked) -> None:
    play.tell(EVERYONE, blow)
    change_death(play, hit_points=max(play.state.death.ongoing.reaper.hit_points - blow.damage, 0))


def change_death(play: Play, **changes: Any) -> None:
    was = play.state.death.ongoing.reaper
    now = replace(was, **changes)
    if now != was:
        play.tell(GM_ONLY, e.DeathChanged(replace(now, most=max(now.most, now.hit_points))))
    if not now.hit_points:
        end_fight(play, "beaten")


def flee_death(play: Play, move: m.FleeDeath) -> None:
    mind = learn(play, move.who, mind=move.mind).mind or 0

    def chase() -> e.D20:
        runner = d20(play, f"{play.state.name(move.who)} flees", mind, 0)
        (chaser,) = roll(play, 1, 20, "Death gives chase")
        return replace(runner, against=chaser + play.state.death.ongoing.reaper.hardening)

    fled, thrown = settle(move.result, chase, lambda thrown: thrown.total > thrown.against)
    play.tell(EVERYONE, e.FlightTried(move.who, fled, thrown))
    if fled:
        leave_fight(play, move.who, "ghost")


def rend(play: Play, move: m.Rend) -> None:
    who = move.who
    learn(play, who, best_score=move.best_score, spell_dc=move.spell_dc, traits=move.traits, body=move.body)
    fighter = play.state.death.ongoing.fighters[who]
    danger = threat(play.state, fighter, move.kind)
    why = f"{play.state.name(who)} saves against Rend {danger.kind.capitalize()}, DC {danger.dc}"
    result = "success" if fighter.warded and move.result == "roll" else move.result
    saved, thrown = settle(result, lambda: d20(play, why, danger.bonus, danger.dc, danger.edge), saves)
    play.tell(EVERYONE, e.RendFaced(who, danger.kind, saved, thrown, fighter.warded and saved))
    if not saved and danger.at_risk:
        _take(play, fighter, _one_of(play, danger.at_risk))
    spirit = play.state.death.spirit(who)
    if not spirit.high and not spirit.low:
        leave_fight(play, who, "dead")
    fight = play.state.death.fight
    if fight and not (fight.both_rends and len(fight.rends) == 1):
        next_round(play)


def _one_of(play: Play, souls: tuple[SoulName, ...]) -> SoulName:
    if len(souls) == 1:
        return souls[0]
    table = ", ".join(f"{face} {soul.capitalize()}" for face, soul in enumerate(souls, 1))
    (face,) = roll(play, 1, len(souls), f"Which soul he takes: {table}")
    return souls[face - 1]


def _take(play: Play, fighter: Fighter, soul: SoulName) -> None:
    if spell := play.state.death.spirit(fighter.who).spell_in(soul):
        play.tell(EVERYONE, e.SpellSoulsLost(fighter.who, spell.name, (soul,), rent=True))
    else:
        play.tell(EVERYONE, e.SoulLost(fighter.who, soul, play.state.now, fighter.where, to_death=True))


def swing_weapon(play: Play) -> None:
    (face,) = roll(play, 1, 20, "Death swings at the living")
    damage = sum(roll(play, WEAPON_DAMAGE.count, WEAPON_DAMAGE.sides, "His weapon's damage"))
    play.tell(EVERYONE, e.WeaponSwung(face, face + WEAPON_BONUS, damage + WEAPON_DAMAGE.bonus))
    next_round(play)


def next_round(play: Play) -> None:
    play.tell(EVERYONE, e.DeathRoundBegan(play.state.death.ongoing.round + 1))
