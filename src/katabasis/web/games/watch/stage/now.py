"""What stays on the TV while the heads think."""

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import ACT_NAMES
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count
from katabasis.web.games.watch.beast import beast
from katabasis.web.games.watch.stage.count import ending
from katabasis.web.games.watch.stage.moments import bid, moments
from katabasis.web.look import Look
from katabasis.web.pictures import frieze
from katabasis.web.stage.pieces import Cast, Player, Row, Side, Slide, Stage, paragraphs, small_talk


def stage(look: Look[Watch]) -> Stage:
    watch, played = look.known, moments(look)
    order = f"Hades’ Order: {watch.obeyed} of {watch.order.scenes} in Obey" if watch.order else ""
    if watch.cornered:
        order = "Cornered!"
    card = watch.card or watch.order
    picture = frieze(card.picture) if card else None
    return Stage(
        now=ending(watch, watch.end) if watch.end else _at_the_gate(watch),
        moments=played,
        side=Side(picture, beast(watch), (watch.stamina, watch.full_stamina), order),
        cast=Cast(tuple(_player(look, head) for head in watch.heads)),
        news=() if watch.end else small_talk(look, played),
        begun=watch.shown is not None,
    )


def _at_the_gate(watch: Watch) -> Slide:
    act = ACT_NAMES[watch.act - 1]
    if not (card := watch.card):
        words = (watch.order.text,) if watch.order else ()
        ask = f"{SEATS[watch.introducer].title} chooses who comes to the gate."
        return Slide("question", watch.order.title if watch.order else "", act, words=words, ask=ask)
    if card.foe:
        against = f"{card.foe.name}: Stamina {watch.foe_stamina} of {card.foe.stamina}"
    else:
        against = f"A trial: it takes {count(watch.opposition_of(card).need(), 'hit')}"
    if watch.bids_open:
        rows = tuple(bid(stake, watch.call) for stake in watch.showdown.stakes)
        return Slide("question", card.title, act, ask=against, rows=rows)
    rows = tuple(
        Row(
            text=aim.plan,
            note="The call" * (goal == watch.called),
            figure=goal.title(),
            lit=goal == watch.called,
        )
        for goal, aim in card.aims.items()
    )
    return Slide(
        "question", card.title, act, words=paragraphs(card.scene, watch.twist.rule), ask=against, rows=rows
    )


def _player(look: Look[Watch], head: ev.Head) -> Player:
    watch = look.known
    figures = (
        ("Psyche", watch.psyche[head]),
        ("Ego", watch.ego[head]),
        ("Bones", sum(watch.bones[head].values())),
    )
    badges = ("Collar",) * (head == watch.collar) + ("Sealed",) * watch.has_bid(head)
    return Player(SEATS[head], look.places[head].player, figures, badges, head in look.waiting)
