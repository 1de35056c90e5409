"""The numbers on a campaign's screens."""

from katabasis.games.heroes.death.events import DeathChanged, RendFaced
from katabasis.games.heroes.fates.events import FateChecked
from katabasis.games.heroes.tomb.events import TriggerTried
from tests.nets.numbers.following import PERCENT, Chance, Figure, Roll, first, numbers
from tests.support.stage import controls_on

PAGES = {"level_up": "", "summon_death": "?tab=death", "rend": "?tab=death", "play_trigger": "?tab=tomb"}
FAVOURED = {
    "someone_died": {"outcome": "fight"},
    "summon_death": {},
    "attack_death": {"attack": 3, "damage": "1d6"},
    "rend": {"best_score": 16},
    "enter_room": {},
}
EXPECTED = {"a Fate's chance", "Death's hit dice", "a save's DC", "a room's roll"}


def _roll(sitting, seat, move, kind):
    return Roll(sitting, seat, move, lambda events: first(events, kind))


def claims(sitting, seat, page, rng):
    for form, move in controls_on(page, "level_up"):
        if shown := numbers(PERCENT, form):
            roll = _roll(sitting, seat, move, FateChecked)
            yield Chance(
                "a Fate's chance", *shown, roll, lambda events: first(events, FateChecked).check.fated
            )
            yield Figure("a Fate's dice", (*(numbers(r"(\d+)d10", form) or [1]), 10), roll.dice[0])
            yield Figure("a Fate's level", *numbers(r"(\d+) or under", form), roll.event.check.level)
    for _, move in controls_on(page, "summon_death")[:1]:
        if shown := numbers(r"(\d+)d(\d+) hit points\D+(\d+)", page.select_one("#death")):
            roll = _roll(sitting, seat, move, DeathChanged)
            yield Figure("Death's hit dice", shown, (*roll.dice[0], roll.event.reaper.armour))
    for control, move in controls_on(page, "rend"):
        if (shown := numbers(r"DC (\d+)", control)) and move["result"] == "roll":
            roll = _roll(sitting, seat, move, RendFaced)
            if save := roll.event.roll:
                bonus = numbers(r"DC \d+, ([+-]\d+)", control) or (0,)
                dice = 2 if "advantage" in control.get_text().partition("DC")[2].partition(".")[0] else 1
                yield Figure(
                    "a save's DC", (*shown, *bonus, dice), (save.against, save.bonus, len(save.faces))
                )
    for control, move in controls_on(page, "play_trigger"):
        shown = numbers(PERCENT, control) or numbers(r"DC (\d+)", control.find_parent("section"))
        if shown and not control.find_parent("dialog"):
            yield Figure("a room's roll", *shown, _roll(sitting, seat, move, TriggerTried).event.target)
