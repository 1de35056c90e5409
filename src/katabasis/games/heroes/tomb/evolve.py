from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.games.heroes.tomb.state import Foe, TombState

MOST_HEARD = 6


def evolve_tomb(tomb: TombState, event: Event) -> TombState:
    match event:
        case e.TombStocked(key):
            if flaw := next(tomb_flaws(key), None):
                raise Malformed(f"TombStocked.{flaw.field}: {flaw.reason}.", "bad_event")
            return TombState(key=key)
        case e.TombFound(title, hook):
            return replace(tomb, title=title, hook=hook)
        case e.RoomOpened(room):
            return replace(tomb, opened=(*tomb.opened, tomb.room(room).id))
        case e.RoomSeen(place):
            return replace(tomb, seen=(*tomb.seen[:place], event, *tomb.seen[place + 1 :]))
        case e.PartyMoved(place):
            return replace(tomb, place=None if place is None else tomb.seen[place].place, heard=())
        case e.ReadAloud(text):
            return replace(tomb, heard=(*tomb.heard, text)[-MOST_HEARD:])
        case e.TombPurified(purified):
            return replace(tomb, purified=purified)
        case e.TriggerTried(trigger):
            return replace(tomb, tries={**tomb.tries, tomb.trigger(trigger).id: event})
        case e.TriggerCleared(trigger):
            return replace(tomb, tries={key: one for key, one in tomb.tries.items() if key != trigger})
        case e.MonsterRose(monster, kind, name, hp):
            return replace(
                tomb, foes={**tomb.foes, monster: Foe(monster, tomb.monster(kind).id, name, hp, hp)}
            )
        case e.MonsterHurt(monster, _, hp):
            foe = tomb.foes[monster]
            return replace(tomb, foes={**tomb.foes, monster: replace(foe, hp=hp, full=max(hp, foe.full))})
        case e.MonsterRemoved(monster):
            return replace(tomb, foes={key: foe for key, foe in tomb.foes.items() if key != monster})
        case e.MonstersFell(kind, fallen):
            others = tuple(one for one in tomb.fallen if one != kind)
            return replace(tomb, fallen=(*others, kind) if fallen else others)
        case e.MonsterRewritten(kind, hp, line):
            monsters = (
                replace(one, hp=hp, line=line) if one.id == kind else one for one in tomb.key.monsters
            )
            return replace(tomb, key=replace(tomb.key, monsters=tuple(monsters)))
    return tomb
