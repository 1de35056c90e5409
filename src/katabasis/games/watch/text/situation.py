"""The scores and the card in a few lines, for the terminal."""

from katabasis.games.watch.cards import ACT_NAMES
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.finale import warning
from katabasis.games.watch.text.phrases import CORNERED, rally_rule, stat_line


def situation(watch: Watch, seat: str) -> str:
    lines = [f"{ACT_NAMES[watch.act - 1]}. Stamina {watch.stamina} of {watch.full_stamina}."]
    if watch.order:
        lines[0] += f" Order: {watch.obeyed} of {watch.order.scenes} in Obey."
    if watch.foretold and watch.order and not watch.end:
        lines.append(warning(watch.foretold))
    for head in watch.heads:
        bones = ", ".join(f"{count} {goal.title()}" for goal, count in watch.bones[head].items() if count)
        lines.append(
            f"{head.title()}{' (Collar)' if head == watch.collar else ''}: Psyche {watch.psyche[head]}, "
            f"Ego {watch.ego[head]}, Influence {watch.influence[head]}, {watch.ready[head]} ready; "
            f"bones: {bones or 'none'}"
        )
        if head == seat:
            worth = watch.desires[head].worth
            lines[-1] += "; your Desire scores " + ", ".join(f"{g.title()} {n}" for g, n in worth.items())
    if watch.card and not watch.end:
        left = f", {watch.foe_stamina} Stamina left" if watch.card.foe else ""
        lines.append(f"{watch.card.title}: {stat_line(watch, watch.card)}{left}.")
        lines += [f"  {goal.title()}: {aim.plan}" for goal, aim in watch.card.aims.items()]
        lines += filter(None, (watch.twist.rule, rally_rule(watch)))
        lines += [f"Cornered! {CORNERED}"] * watch.cornered
    return "\n".join(lines)
