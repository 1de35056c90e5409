"""What stays on the TV while the heads think."""

from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import Head, Opponent
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.log import describe, edge_in_words
from katabasis.games.cerberus.text.prompts import option_label, prompt_of
from katabasis.web.games.cerberus.beast import beast, heads_of
from katabasis.web.games.cerberus.stage.count import ending
from katabasis.web.games.cerberus.stage.moments import moments
from katabasis.web.look import Look
from katabasis.web.pictures import frieze
from katabasis.web.stage.pieces import Cast, Player, Row, Side, Slide, Stage, paragraphs, small_talk

_ASKS = {
    "powers": "Each head chooses its power.",
    "pick": "Who leads?",
    "contend": "Who will fight for the lead?",
    "split": "The heads cannot agree.",
    "bid": "Seal your bids.",
    "kennel": "The dog sleeps. Begin the next night when you are ready.",
}


def stage(look: Look[State]) -> Stage:
    s, played = look.known, moments(look)
    standing = f"Loyalty {s.saga.loyalty} · Longing {s.saga.longing}" if s.saga else ""
    return Stage(
        now=ending(s, s.ending) if s.ending else _question(s),
        moments=played,
        side=Side(frieze(s.scene.picture) if s.scene else None, beast(s), (s.stamina, s.full), standing),
        cast=Cast(tuple(_player(look, head) for head in s.heads.values())),
        news=()
        if s.ending
        else small_talk(look, played, e.MonsterWoke, e.ChoicePut, e.TrialSet, e.FoeAppeared),
        begun=bool(s.thrown or s.chosen or (s.saga and s.saga.past)),
    )


def _question(s: State) -> Slide:
    ask, rows = _ASKS.get(s.phase, ""), list[Row]()
    opening = max((n for n, passage in enumerate(s.passages) if passage.kind == "scene"), default=0)
    words = paragraphs(*(passage.text for passage in s.passages[opening:])) or paragraphs(s.blurb)
    if s.phase == "keepsake":
        ask = f"{s.heads[s.waiting[0]].name} chooses a keepsake."
        rows = [Row(text=token.name, note=token.text) for token in s.journey.on_offer]
    elif s.choice:
        ask = prompt_of(s, s.choice) or "What do you do?"
        rows = [Row(text=option_label(option)) for option in s.choice.options]
    elif trial := s.on_trial:
        if s.phase == "roll":
            ask = f"{s.heads[s.waiting[0]].name} leads."
        rows = [_foe(foe) for foe in s.foes.values()]
        if trial.kind != "fight":
            kind, _, label = describe(s, trial).partition(": ")
            rows = [Row(text=label, note=kind)]
        else:
            rows += [Row(note=edge_in_words(s, edge)) for edge in trial.edges]
    return Slide("question", s.title or s.story or s.name, words=words, ask=ask, rows=tuple(rows))


def _foe(foe: Opponent) -> Row:
    numbers = f"Psyche {foe.numbers.psyche} · Dynamic {foe.numbers.dynamic}" if foe.numbers else foe.about
    left = "" if foe.stamina is None else f"Stamina {foe.stamina}"
    return Row(
        text=foe.name, note=numbers, figure=left if foe.standing == "fighting" else foe.standing.title()
    )


def _player(look: Look[State], head: Head) -> Player:
    s = look.known
    figures = [("Psyche", head.psyche), ("Ego", head.ego)]
    if s.rivals:
        figures.append(("Treats", s.rivalry.treats[head.id]))
    awaited = head.id in look.waiting
    answered = s.phase in ("vote", "pick", "bid") and not awaited
    badges = ("Leads",) * (head.id == s.ballot.leader) + ("Ready",) * answered
    return Player(heads_of(s)[head.id], look.places[head.id].player, tuple(figures), badges, awaited)
