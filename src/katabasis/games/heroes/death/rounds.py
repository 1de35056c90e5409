"""A round: the souls attack or flee, and then Death makes his attack."""

from typing import Any

from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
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

rules = Rules[Campaign]()


@rules.add
def deal_damage(ruling: Ruling[Campaign], seat: str, move: m.DealDamage) -> None:
    _strike(ruling, e.DeathAttacked(move.who, move.damage > 0, move.damage))


@rules.add
def attack_death(ruling: Ruling[Campaign], seat: str, move: m.AttackDeath) -> None:
    name = ruling.state.name(move.who)
    numbers = learn(ruling, move.who, attack=move.attack, damage=move.damage)
    thrown = d20(
        ruling, f"{name} attacks Death", numbers.attack or 0, ruling.state.death.ongoing.reaper.armour
    )
    if not hits(thrown):
        _strike(ruling, e.DeathAttacked(move.who, False, 0, thrown))
        return
    dice = read_dice(numbers.damage or ORDINARY_DAMAGE)
    faces = tuple(face for kind in dice.kinds for face in roll(ruling, *kind, f"{name} hits: the damage"))
    _strike(ruling, e.DeathAttacked(move.who, True, max(sum(faces) + dice.bonus, 0), thrown, faces))


def _strike(ruling: Ruling[Campaign], blow: e.DeathAttacked) -> None:
    ruling.tell(EVERYONE, blow)
    change_death(ruling, hit_points=max(ruling.state.death.ongoing.reaper.hit_points - blow.damage, 0))


@rules.add
def edit_death(ruling: Ruling[Campaign], seat: str, move: m.EditDeath) -> None:
    change_death(ruling, hit_points=move.hit_points, armour=move.armour, hardening=move.hardening)


def change_death(ruling: Ruling[Campaign], **changes: Any) -> None:
    was = ruling.state.death.ongoing.reaper
    now = replace(was, **changes)
    if now != was:
        ruling.tell(GM_ONLY, e.DeathChanged(replace(now, most=max(now.most, now.hit_points))))
    if not now.hit_points:
        end_fight(ruling, "beaten")


@rules.add
def flee_death(ruling: Ruling[Campaign], seat: str, move: m.FleeDeath) -> None:
    mind = learn(ruling, move.who, mind=move.mind).mind or 0

    def chase() -> e.D20:
        runner = d20(ruling, f"{ruling.state.name(move.who)} flees", mind, 0)
        (chaser,) = roll(ruling, 1, 20, "Death gives chase")
        return replace(runner, against=chaser + ruling.state.death.ongoing.reaper.hardening)

    fled, thrown = settle(move.result, chase, lambda thrown: thrown.total > thrown.against)
    ruling.tell(EVERYONE, e.FlightTried(move.who, fled, thrown))
    if fled:
        leave_fight(ruling, move.who, "ghost")


@rules.add
def rend(ruling: Ruling[Campaign], seat: str, move: m.Rend) -> None:
    who = move.who
    learn(ruling, who, best_score=move.best_score, spell_dc=move.spell_dc, traits=move.traits, body=move.body)
    fighter = ruling.state.death.ongoing.fighters[who]
    danger = threat(ruling.state, fighter, move.kind)
    why = f"{ruling.state.name(who)} saves against Rend {danger.kind.capitalize()}, DC {danger.dc}"
    result = "success" if fighter.warded and move.result == "roll" else move.result
    saved, thrown = settle(result, lambda: d20(ruling, why, danger.bonus, danger.dc, danger.edge), saves)
    ruling.tell(EVERYONE, e.RendFaced(who, danger.kind, saved, thrown, fighter.warded and saved))
    if not saved and danger.at_risk:
        _take(ruling, fighter, _one_of(ruling, danger.at_risk))
    spirit = ruling.state.death.spirit(who)
    if not spirit.high and not spirit.low:
        leave_fight(ruling, who, "dead")
    fight = ruling.state.death.fight
    if fight and not (fight.both_rends and len(fight.rends) == 1):
        _begin_round(ruling)


def _one_of(ruling: Ruling[Campaign], souls: tuple[SoulName, ...]) -> SoulName:
    if len(souls) == 1:
        return souls[0]
    table = ", ".join(f"{face} {soul.capitalize()}" for face, soul in enumerate(souls, 1))
    (face,) = roll(ruling, 1, len(souls), f"Which soul he takes: {table}")
    return souls[face - 1]


def _take(ruling: Ruling[Campaign], fighter: Fighter, soul: SoulName) -> None:
    if spell := ruling.state.death.spirit(fighter.who).spell_in(soul):
        ruling.tell(EVERYONE, e.SpellSoulsLost(fighter.who, spell.name, (soul,), rent=True))
    else:
        ruling.tell(EVERYONE, e.SoulLost(fighter.who, soul, ruling.state.now, fighter.where, to_death=True))


@rules.add
def swing_weapon(ruling: Ruling[Campaign], seat: str, move: m.SwingWeapon) -> None:
    (face,) = roll(ruling, 1, 20, "Death swings at the living")
    damage = sum(roll(ruling, WEAPON_DAMAGE.count, WEAPON_DAMAGE.sides, "His weapon's damage"))
    ruling.tell(EVERYONE, e.WeaponSwung(face, face + WEAPON_BONUS, damage + WEAPON_DAMAGE.bonus))
    _begin_round(ruling)


@rules.add
def next_round(ruling: Ruling[Campaign], seat: str, move: m.NextRound) -> None:
    _begin_round(ruling)


def _begin_round(ruling: Ruling[Campaign]) -> None:
    ruling.tell(EVERYONE, e.DeathRoundBegan(ruling.state.death.ongoing.round + 1))
