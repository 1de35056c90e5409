"""The Finale as it is foreseen, and why the night ended as it did."""

from katabasis.games.watch.cards import Finale
from katabasis.games.watch.heads import FINALE
from katabasis.games.watch.state import Watch, twist_of
from katabasis.games.watch.text.phrases import count, names


def omen(finale: Finale, act: int) -> str:
    return finale.omens[act - 1] if act <= len(finale.omens) else ""


def warning(finale: Finale) -> str:
    twist, coming = twist_of(finale), f"{finale.foe.name} ({finale.foe}) comes at dawn."
    return f"{coming} {twist.rule} {twist.counsel}" if twist.rule else coming


def why(watch: Watch) -> str:
    """Of a night that is over."""
    assert watch.end
    shown, when = watch.showdown, watch.end.ending.when
    if not shown.won:
        return _why_fallen(watch)
    side = names(stake.seat for stake in shown.stakes if stake.goal == shown.won.goal)
    blow = f"{side} struck the last blow for {shown.won.goal.title()}"
    if when == "obey":
        return f"{blow}, so the dog stayed. Had Defy struck it, the dog would have gone free."
    chosen, other = when.title(), "Devour" if when == "spare" else "Spare"
    more, fewer = watch.piled.count(when), watch.piled.count(other.lower())
    if more == fewer:
        piles = f"Spare and Devour were level at {more}, and {watch.introducer.title()} chose {chosen}"
    else:
        piles = f"Tonight {count(more, 'scene')} ended in {chosen} and {fewer or 'none'} in {other}"
    return f"{blow}, so the dog went free. {piles}."


def _why_fallen(watch: Watch) -> str:
    scene = "the Finale" if watch.act == FINALE else f"scene {len(watch.piled) + 1}"
    split = f", {watch.split_wounds} of them with its heads split" if watch.split_wounds else ""
    running = f" The last {watch.lost_running} came in a row." if watch.lost_running > 1 else ""
    return (
        f"Stamina ran out in {scene}, “{watch.showdown.card.title}”. "
        f"The dog lost {watch.wounds} of {count(watch.rounds, 'round')}{split}.{running}"
    )
