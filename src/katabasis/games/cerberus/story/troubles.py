"""Free play as written: a night of everyday trouble, with souls getting out and heroes getting in."""

from typing import NamedTuple

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus.events import SceneEntered, TrialSet
from katabasis.games.cerberus.rules import trials
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes
from katabasis.games.cerberus.story.adventure import Foe
from katabasis.games.cerberus.story.pictures import pictured

A_NIGHT = 9
MOST_SLIPS = 3
_FIGHT = TrialSet("fight", "")


class Trouble(NamedTuple):
    id: str
    title: str
    picture: str
    text: str
    trial: TrialSet
    foes: tuple[Foe, ...] = ()


TROUBLES = (
    Trouble(
        "runner",
        "A runner",
        "stairs: you leaping, shade turned",
        "A shade remembers that he left the oven on, and makes for the stairs.",
        TrialSet("task", "Run him down"),
    ),
    Trouble(
        "swimmer",
        "A swimmer",
        "river: you, mourner turned",
        "An old woman has decided that the ferry is overpriced. She is halfway across the Styx, and it is "
        "cold enough to stop a heart, if anyone here had one going.",
        TrialSet("task", "Fetch her out of the Styx", against="stamina", need=2),
    ),
    Trouble(
        "law",
        "A point of law",
        "field: crowd, elder, you",
        "A dead philosopher can prove that he is alive. A crowd is gathering, and some of it is nodding.",
        TrialSet("task", "Find the hole in his argument", against="cunning"),
    ),
    Trouble(
        "tunnel",
        "A tunnel",
        "cave: you, rubble",
        "Someone has dug a way out behind the asphodel and shored it up with bronze.",
        TrialSet("task", "Bring the tunnel down", need=2, flame=True),
    ),
    Trouble(
        "boulder",
        "A loose boulder",
        "mountain: you, boulder",
        "Sisyphus has got his rock to the top. It is now coming down the other side, towards the gate.",
        TrialSet("task", "Stop the boulder", need=3),
    ),
    Trouble(
        "honeycake",
        "A honeycake",
        "gate: you, cake, woman",
        "A honeycake lies in the road, quite alone. It smells of poppies. Behind a rock, someone holds "
        "her breath.",
        TrialSet("mental", "Leave the honeycake alone", psyche=3),
    ),
    Trouble(
        "musician",
        "A musician",
        "gate: you, musician",
        "A young man with a lyre and a sad story asks whether you take requests.",
        TrialSet("mental", "Stay awake through the lullaby", psyche=5),
    ),
    Trouble(
        "hero",
        "A hero",
        "gate: you, hero",
        "He has a sword, a prophecy and somebody's name written on his hand.",
        _FIGHT,
        (Foe("hero", "Young hero", 3, 5, 2),),
    ),
    Trouble(
        "robbers",
        "Grave robbers",
        "gate: you, youth turned, herdsman",
        "Two brothers have heard that Hades is called the Rich One. They have brought a sack.",
        _FIGHT,
        (Foe("elder", "Elder brother", 3, 4, 1), Foe("younger", "Younger brother", 2, 5, 1)),
    ),
    Trouble(
        "walkout",
        "A walkout",
        "river: you, crowd",
        "The dead of an entire shipwreck have taken a vote, and are leaving.",
        _FIGHT,
        (Foe("crew", "Drowned crew", 3, 4, 4),),
    ),
    Trouble(
        "demigod",
        "A demigod",
        "gate: you, athena",
        "She says that her father is Ares, and that he will be hearing about this.",
        _FIGHT,
        (Foe("demigod", "Daughter of Ares", 5, 6, 3, "cowed"),),
    ),
    Trouble(
        "delivery",
        "A delivery",
        "gate: you, bull",
        "Nobody ordered a bronze bull. It lowers its head.",
        _FIGHT,
        (Foe("bull", "Bronze bull", 4, 6, 3, "immune"),),
    ),
)


def night_is_over(s: State) -> bool:
    return len(s.troubles) >= A_NIGHT


def stir(r: Ruling[State]) -> None:
    recent = r.state.troubles[-A_NIGHT:]
    trouble = r.dice.pick([one for one in TROUBLES if one.id not in recent])
    picture = pictured(r.state, trouble.picture)
    r.tell(
        EVERYONE,
        SceneEntered(trouble.title, trouble.text, trouble=True, trouble_id=trouble.id, picture=picture),
    )
    r.tell(EVERYONE, trouble.trial)
    for foe in trouble.foes:
        trials.bring(r, foe)


def dawn(r: Ruling[State]) -> None:
    good = len(r.state.setbacks) <= MOST_SLIPS
    title, text = (
        ("A quiet night", "Far overhead, it is dawn. Hades counts the dead, and gets nearly the same number.")
        if good
        else ("A long report", "Far overhead, it is dawn. Hades counts the dead twice, and asks for a word.")
    )
    r.tell(EVERYONE, SceneEntered(title, text, picture=pictured(r.state, "gate: you, hades-standing")))
    scenes.end(r, title, good=good)
