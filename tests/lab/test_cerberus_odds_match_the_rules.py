"""Each fast formula gives just what the game's own rules give, over every way that the dice can fall."""

import pytest

from katabasis import odds
from katabasis.odds.rolls import MIND
from tests.lab.every_roll import Position, chance_that
from tests.support.tables import Sitting

HEADS = ("ena", "dio", "tria")


def dog(heads, dynamic=5, stamina=5):
    """Heads that are not given have 1/1."""
    sitting = Sitting("cerberus", {"adventure": "none"})
    position = Position(sitting.table.game, sitting.truth)
    scores = {"dynamic": dynamic, "stamina": stamina}
    for head, (psyche, ego) in zip(HEADS, [*heads, (1, 1), (1, 1)], strict=False):
        scores |= {f"{head}.psyche": psyche, f"{head}.ego": ego}
    for score, value in scores.items():
        position = position.after("muse", "edit_score", score=score, value=value)
    return position


def facing(position, foe):
    numbers = dict(zip(("psyche", "dynamic", "stamina"), foe, strict=True))
    return position.after("muse", "invent_foe", terror="immune", **numbers)


def led_by(position, leader):
    for head in HEADS:
        if any(move.head == leader for move in position.moves(head, "pick")):
            position = position.after(head, "pick", head=leader)
    return position


def rolled(position, most_rolls=None, tops=()):
    position = led_by(position, "ena")
    return position.outcomes("ena", position.legal("ena", "roll"), most_rolls, tops)


def won(position):
    return position.state.result == "won"


@pytest.mark.parametrize(
    ("psyche", "target", "need"), [(1, 1, 1), (3, 5, 1), (4, 5, 2), (3, 9, 3), (2, 4, 3)]
)
def test_task(psyche, target, need):
    position = dog([(psyche, 3)], dynamic=target).after("muse", "set_task", need=need)
    assert chance_that(won, rolled(position)) == odds.task(psyche, target, need)


def test_a_task_against_stamina_of_ten_or_more_cannot_miss():
    position = dog([(2, 3)], stamina=12).after("muse", "set_task", against="stamina", need=2)
    assert chance_that(won, rolled(position)) == odds.task(2, 12, 2) == 1


@pytest.mark.parametrize(
    ("psyche", "dynamic", "foe", "most_rolls", "tops"),
    [
        (2, 5, (1, 7, 1), 2, ()),
        (1, 9, (2, 1, 1), 2, ()),
        (5, 4, (3, 6, 1), 2, (4, 6)),
        (2, 5, (2, 5, 1), 6, (5,)),
    ],
)
def test_round_however_often_it_is_drawn(psyche, dynamic, foe, most_rolls, tops):
    outcomes = rolled(facing(dog([(psyche, 3)], dynamic), foe), most_rolls, tops)
    assert chance_that(won, outcomes) == odds.round(psyche, dynamic, foe)


@pytest.mark.parametrize(("psyche", "foe_psyche", "tops"), [(2, 1, ()), (2, 5, (MIND, MIND + 1))])
def test_resist(psyche, foe_psyche, tops):
    position = dog([(psyche, 3)]).after("muse", "attack_mind", psyche=foe_psyche)
    assert chance_that(won, rolled(position, 2, tops)) == odds.resist(psyche, foe_psyche)


@pytest.mark.parametrize(("ego", "rivals", "tops"), [(5, (3, 3), (MIND,)), (6, (1, 2), (MIND, MIND + 1))])
def test_dominate(ego, rivals, tops):
    position = dog([(3, one) for one in (ego, *rivals)]).after("muse", "set_task")
    position = position.after("dio", "pick", head="dio").after("tria", "pick", head="dio")
    outcomes = position.outcomes("ena", position.legal("ena", "dominate"), tops=tops)
    assert chance_that(lambda end: end.state.ballot.leader == "ena", outcomes) == odds.dominate(ego, rivals)


class Fought:
    """The chance to win with the best of the legal moves that the leaders allow themselves."""

    def __init__(self, tops, leaders, plain):
        self.tops, self.leaders, self.plain = tops, leaders, plain
        self.solved = {}

    def chance(self, position):
        state = position.state
        if state.result:
            return int(won(position))
        scores = tuple((head.psyche, head.ego) for head in state.heads.values())
        key = scores, state.stamina, state.fighting[0].wounds, state.owed
        if key not in self.solved:
            self.solved[key] = max(self._points(position) if state.owed else self._rounds(position))
        return self.solved[key]

    def _points(self, position):
        owed = position.state.owed
        places = [move.score for move in position.moves(owed.head, "move_point")]
        for score in ["psyche" if owed.gain else "ego"] if self.plain else places:
            yield self.chance(position.after(owed.head, "move_point", score=score))

    def _rounds(self, position):
        for leader in self.leaders:
            led = led_by(position, leader)
            for move in led.moves(leader, "roll"):
                if not (self.plain and move.power):
                    outcomes = led.outcomes(leader, move, 2, self.tops)
                    yield sum(chance * self.chance(after) for after, chance in outcomes)


@pytest.mark.parametrize(
    ("psyche", "ego", "dynamic", "stamina", "foe"),
    [(3, 3, 5, 5, (2, 7, 2)), (2, 1, 6, 3, (2, 4, 3)), (1, 2, 5, 4, (3, 5, 2))],
)
def test_fight(psyche, ego, dynamic, stamina, foe):
    position = facing(dog([(psyche, ego)], dynamic, stamina), foe)
    by_the_rules = Fought((dynamic, foe[1]), ["ena"], plain=True).chance(position)
    assert by_the_rules == odds.fight(psyche, ego, dynamic, stamina, foe)


@pytest.mark.parametrize(
    ("heads", "dynamic", "stamina", "foe"),
    [([(3, 3), (3, 3), (3, 3)], 5, 2, (4, 5, 2)), ([(2, 1), (3, 2), (1, 1)], 6, 3, (2, 6, 2))],
)
def test_best_is_the_best_of_every_leader_power_and_point(heads, dynamic, stamina, foe):
    position = facing(dog(heads, dynamic, stamina), foe)
    by_the_rules = Fought((dynamic, foe[1]), HEADS, plain=False).chance(position)
    assert float(by_the_rules) == pytest.approx(odds.best(heads, dynamic, stamina, foe), abs=1e-12)
