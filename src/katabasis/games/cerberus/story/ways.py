"""Where a scene can lead."""

from katabasis.games.cerberus.story.adventure import Scene, Way


def bare(way: Way) -> Way:
    """Without what makes it a choice."""
    return Way(
        way.to, way.text, way.set, way.clear, stamina=way.stamina, ego=way.ego, treats=way.treats, who=way.who
    )


def ways_of(scene: Scene) -> list[tuple[str, str, Way]]:
    """Each way on: the key that holds it in a pack, its name for a Muse, and the way."""
    ways: list[tuple[str, str, Way | None]] = []
    for choice in scene.choices:
        ways += [("choices", choice.label, choice), ("choices.fail", f"{choice.label} (failed)", choice.fail)]
    if task := scene.task:
        ways += [("task.win", "Passed", task.win), ("task.lose", "Failed", task.lose)]
    if fight := scene.fight:
        ways += [
            ("fight.win", "Won", fight.win),
            ("fight.lose", "Beaten", fight.lose),
            ("fight.terrified", "Won by terror", fight.terrified),
            ("fight.flee", "Broke off", fight.flee),
        ]
    if mental := scene.mental:
        ways += [("mental.win", "Resisted", mental.win), ("mental.lose", "Overcome", mental.lose)]
    ways += [("next", f"If {', '.join(way.when)}" if way.when else "Onward", way) for way in scene.next]
    return [(key, name, way) for key, name, way in ways if way]
