"""What each head is asked to tell."""

from dataclasses import dataclass

from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.tellings import telling_of

DOMAINS = ("the violence", "what people say and feel", "the world around")


@dataclass(frozen=True)
class Cue:
    """`line` is the card's own telling, for a bot to speak or a player to borrow."""

    seat: Head
    prompt: str
    line: str = ""


def cues(watch: Watch) -> list[Cue]:
    """For the scene on the table, or for the epilogue."""
    if watch.end:
        return [Cue(head, "Tell the epilogue: what becomes of the dog?") for head in watch.end.winners]
    if not watch.card:
        return []
    aims = watch.card.aims
    if watch.bids_open:
        stakes = [stake for stake in watch.showdown.stakes if stake.goal != watch.call]
        retorts = [
            Cue(stake.seat, "Retort: why is your way better?", aims[stake.goal].plan) for stake in stakes
        ]
        if watch.card.foe and watch.narration in ("shared", "loser"):
            retorts.append(
                Cue(watch.left_of(watch.collar), f"Be the foe. {watch.card.foe.name}: any last words?")
            )
        return retorts
    scene = Cue(watch.introducer, "Set the scene: read the card, and add a smell.")
    opening = [scene] if watch.card_is_fresh else []
    if watch.phase == "bid":
        return [*opening, Cue(watch.collar, "Give the plan, and say why.", aims[watch.call].plan)]
    return opening


def outcome_cues(watch: Watch) -> list[Cue]:
    """For the round that was last rolled."""
    shown = watch.shown
    if not shown or not (result := shown.won or shown.lost):
        return []
    what = "how it goes wrong"
    if shown.won:
        what = "how the blow lands" if shown.won.foe_stamina else "how it ends"
    if len(result.tellers) == 1:
        return [Cue(result.tellers[0], f"Tell {what}.", telling_of(result))]
    return [
        Cue(head, f"Tell {what}: {domain}.", "" if place else telling_of(result))
        for place, (head, domain) in enumerate(zip(result.tellers, DOMAINS, strict=True))
    ]
