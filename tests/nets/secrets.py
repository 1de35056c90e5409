"""Each kind of secret, as a function that plays one of two worlds which differ only in it."""

from typing import NamedTuple

from katabasis.engine.frozen import replace
from katabasis.engine.table import Table
from katabasis.games.cerberus.rivals.events import SecretsDealt
from katabasis.games.cerberus.saga.events import HeartDealt
from katabasis.games.heroes.tomb.events import TombStocked
from katabasis.games.watch.events import DesireDealt
from tests.cerberus.kennel import Dog, dice
from tests.heroes.party import Party
from tests.support.tables import Sitting


class Secret(NamedTuple):
    world: object
    """Given False or True, returns a sitting."""
    knowers: tuple[str, ...]


SECRETS = {}
RIVAL_BID = {"rival": True, "dice": 2, "goal": "Run home"}


def known_to(*knowers):
    return lambda world: SECRETS.setdefault(world.__name__, Secret(world, knowers))


def redealt(sitting, kind, change):
    """With the last event of this kind in the opening turn changed."""
    opening, *rest = sitting.table.turns
    entries = list(opening.entries)
    place = max(n for n, (event, _) in enumerate(entries) if isinstance(event, kind))
    entries[place] = (change(entries[place][0]), entries[place][1])
    sitting.table = Table(sitting.table.game, [opening._replace(entries=tuple(entries)), *rest])
    return sitting


def play_on(sitting, moves):
    for _ in range(moves):
        seat = sitting.truth.waiting[0]
        sitting.post(seat, next(one for one in sitting.offers(seat) if one.awaited).wire())
    return sitting


@known_to("tria")
def desire(other):
    def change(dealt):
        return replace(dealt, desire=replace(dealt.desire, title="Odd", ranking=dealt.desire.ranking[::-1]))

    watch = Sitting("watch")
    return play_on(redealt(watch, DesireDealt, change) if other else watch, 8)


@known_to("dio")
def bid_in_the_watch(other):
    watch = play_on(Sitting("watch"), 1)
    watch.post("dio", watch.offers("dio", "bid")[-other].wire() | {"dice": 1 + other, "power": other})
    return watch


@known_to("dio")
def bid_in_the_story(other):
    dog = Dog(control="bid")
    dog.muse("set_task")
    dog.all_pick("ena")
    dog.play("ena", "roll")
    dog.post("dio", dog.offers("dio", "bid")[0].wire() | (RIVAL_BID if other else {}))
    return dog


@known_to("muse")
def culprit(other):
    first = Dog("theft")
    others = (Dog("theft", seed) for seed in range(1, 20))
    return (
        next(dog for dog in others if dog.truth.mystery.culprit != first.truth.mystery.culprit)
        if other
        else first
    )


@known_to("muse")
def hidden_foe(other):
    numbers, faces = ((4, 3, 9), [3, 4, 5, 6]) if other else ((2, 7, 3), [7, 8])
    dog = Dog().foe(*numbers, hidden=True)
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(2, 3) + faces)
    dog.play("ena", "move_point", score="ego")
    return dog


@known_to("muse", "tria")
def reading(other):
    dog = Dog("errand")
    dog.all_vote("Read the shade")
    dog.play("tria", "move_point", score="psyche")
    dog.muse("answer_sight", lies=other, vision="A ferry" if other else "A feast")
    return dog


@known_to("muse", "tria")
def craving(other):
    dog = Dog(rules="rivals")
    dog.muse("set_task")
    return redealt(dog, SecretsDealt, lambda dealt: replace(dealt, craving="food" if other else "praise"))


@known_to("muse", "tria")
def wish(other):
    dog = Dog(rules="rivals")
    dog.muse("set_task")
    text = "Come home unwashed" if other else "Bite a king"
    return redealt(dog, SecretsDealt, lambda dealt: replace(dealt, wish_id="own", wish=text))


@known_to("muse", "tria")
def heart(other):
    def change(dealt):
        return replace(dealt, heart=replace(dealt.heart, text="To be a cat", wants=()))

    saga = Sitting("cerberus", {"saga": "leash"})
    saga.play("muse", "send_on_errand")
    saga.play("muse", "end_game", title="An early night", good=False)
    saga.play("ena", "begin_night")
    return redealt(saga, HeartDealt, change) if other else saga


@known_to("dio")
def pull(other):
    dog = Dog(rules="rivals")
    dog.muse("set_task")
    for head in ("dio", "ena", "tria"):
        dog.play(head, "pick", head="ena", pull=other and head == "dio")
    return dog


@known_to("gm")
def fate(other):
    party = Party("Ana", "Bo", secret_checks=True)
    party.gm("level_up", [1, 6, 6] if other else [10])
    return party


@known_to("gm", "ana")
def oracle(other):
    party = Party("Ana", "Bo")
    party.gm("decide_fate", result="own-death")
    party.gm("reword_fate", oracle="By water" if other else "By fire")
    party.gm("reveal_fate")
    return party


@known_to("gm")
def note(other):
    party = Party("Ana", "Bo")
    if other:
        party.gm("write_note", text="Bo is the traitor")
    party.gm("give_item", holder="ana")
    return party


@known_to("gm", "ana")
def handout(other):
    party = Party("Ana", "Bo")
    if other:
        party.gm("write_handout", title="For Ana", image="0" * 32)
        party.gm("reveal_handout", reader="ana")
    party.gm("write_handout", title="For all")
    party.gm("reveal_handout", handout=f"handout-{1 + other}")
    return party


@known_to("gm")
def unseen_room(other):
    def change(stocked):
        *near, farthest = stocked.tomb.rooms
        return TombStocked(replace(stocked.tomb, rooms=(*near, renamed(farthest))))

    def renamed(room):
        return replace(room, name="Odd", secrets="Odd", sight=replace(room.sight, name="Odd", read="Odd"))

    party = Party("Ana", "Bo")
    party.gm("enter_room", room="offering")
    return redealt(party, TombStocked, change) if other else party


@known_to("gm")
def monsters_in_a_fight(other):
    party = Party("Ana", "Bo")
    party.gm("start_fight", monsters="2 goblins, 9 hp, AC 15, init +2" if other else "2 goblins, 7 hp")
    party.gm("next_turn", [15, 5, 8 if other else 10])
    if other:
        party.gm("send_in_monsters", [12], monsters="goblin, 20 hp", hidden=True)
        party.gm("hurt", who="monster_1", points=3)
        party.gm("roll_dice", secret=True)
    party.play("ana", "end_turn")
    return party


@known_to("gm", "ana")
def secret_roll(other):
    party = Party("Ana", "Bo")
    if other:
        party.play("ana", "roll_dice", secret=True, why="Picking Bo's pocket")
    party.play("bo", "roll_dice", [7])
    return party
