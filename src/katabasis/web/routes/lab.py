"""The Lab: exact odds and balance reports. The sums are all done in other processes."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from katabasis.bots import USUAL_KIND, kinds_for
from katabasis.content.packs import Pack
from katabasis.engine import blanks
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.games import all_games, game_named
from katabasis.lab import curves, simulation
from katabasis.lab.report import report_on
from katabasis.lab.trials import Trial, cast_of, play_for, read_kinds
from katabasis.odds.arguments import Argument, Scores
from katabasis.odds.questions import QUESTIONS
from katabasis.odds.text import advice_rows, one_in, short_fraction
from katabasis.play.steps import read_options
from katabasis.store.saves import Recipe
from katabasis.web.controls import Control
from katabasis.web.errors import status_of
from katabasis.web.rendering import page, render
from katabasis.web.site import address_of, site_of
from katabasis.web.uploads import options_in, packs_in

router = APIRouter(prefix="/lab", include_in_schema=False)

REPORT_SECONDS = 10
_GAMES = blanks.number("games", "The number of games", 1, 5000)
_SEED = blanks.number("seed", "The seed", 0, 999_999_999)


@router.get("")
async def first_page(request: Request) -> Response:
    return await odds_page(request, "fight")


@router.get("/odds/{name}")
async def odds_page(request: Request, name: str) -> Response:
    question = QUESTIONS.get(name.lower())
    if question is None:
        raise Refusal("not_found", f"The Lab has no such question. It has: {', '.join(QUESTIONS)}.")
    typed = {argument.name: _typed(request, argument) for argument in question.arguments}
    names: dict[str, Any] = {"questions": QUESTIONS, "question": question, "typed": typed}
    try:
        # Read under its label, so that a fault names the box as the form does.
        read = {one.name: replace(one, name=one.label).read(typed[one.name]) for one in question.arguments}
        answer = await site_of(request).lab_workers.run(
            address_of(request), curves.answer, question.name, read
        )
    except Refusal as refusal:
        return page("lab/odds.html", status_of(refusal), **names, answer=None, fault=refusal.reason)
    return page(
        "lab/odds.html",
        **names,
        answer=answer,
        fault="",
        one_in=one_in(answer.chance),
        fraction=short_fraction(answer.chance) if isinstance(answer.chance, Fraction) else "",
        advice=advice_rows(answer.advice) if answer.advice else [],
    )


def _typed(request: Request, argument: Argument) -> str:
    """As on the command line (`foe=2/7/2`, `foe-psyche=4`), or as the form sends it, a box to each part."""
    query = request.query_params.multi_items()
    given = [value for name, value in query if name.lower().replace("-", "_") == argument.name]
    if not given:
        return str(argument.example)
    return "/".join(given) if isinstance(argument, Scores) else given[-1]


@router.get("/balance")
async def first_balance_page(request: Request) -> Response:
    return await balance_page(request, _games()[0].name)


@router.get("/balance/{name}")
async def balance_page(request: Request, name: str) -> Response:
    game = _playable(name)
    options = _options(game, site_of(request).hall.library, dict(request.query_params))
    kinds = sorted(kinds_for(game.name), key=lambda kind: (kind != USUAL_KIND, kind))
    return page("lab/balance.html", games=_games(), kinds=kinds, seconds=REPORT_SECONDS, **options)


@router.post("/balance/{name}/options")
async def options_with_packs(request: Request, name: str) -> dict[str, str]:
    game, form = _playable(name), await request.form()
    _, library = await _packs(request, form)
    return {
        "into": "options",
        "html": render("lab/options.html", **_options(game, library, options_in(form))),
    }


@router.post("/balance/{name}")
async def balance_report(request: Request, name: str) -> dict[str, str]:
    game, form = _playable(name), await request.form()
    games, seed = (_number(blank, form) for blank in (_GAMES, _SEED))
    kinds = read_kinds(str(form.get("each", "")).strip() or str(form.get("bots", "")))
    packs, _ = await _packs(request, form)
    trial = Trial(game.name, options_in(form), kinds, seed, packs)
    workers, visitor = site_of(request).lab_workers, address_of(request)
    cast = await workers.run(visitor, cast_of, trial)
    jobs = [(float(REPORT_SECONDS), trial, hand) for hand in simulation.dealt(games, simulation.every_core())]
    played = simulation.gathered(await workers.run_each(visitor, play_for, jobs))
    report = report_on(trial, cast, played)
    return {"into": "report", "html": render("lab/report.html", report=report, asked=games)}


def _games() -> list[AnyGame]:
    return [game for game in all_games() if game.has_bots]


def _playable(name: str) -> AnyGame:
    game = game_named(name)
    if not game.has_bots:
        raise Refusal("not_found", f"{game.title} has no bots, so it has no balance report.")
    return game


def _number(blank: blanks.Blank, form: FormData) -> int:
    return int(str(blank.read(form.get(blank.name))))


async def _packs(request: Request, form: FormData) -> tuple[tuple[Pack, ...], Library]:
    site = site_of(request)
    site.new_tables.spend(address_of(request))
    recipe = site.hall.with_own_packs(Recipe(packs=await packs_in(form)))
    return tuple(Pack(pack.name, pack.text) for pack in recipe.packs), await site.hall.library_for(recipe)


def _options(game: AnyGame, library: Library, given: dict[str, str]) -> dict[str, Any]:
    offer = game.options(library)
    # A choice from a pack that has since been taken away falls back to the defaults.
    with suppress(Refusal):
        offer = offer._replace(move=read_options(game, given, library))
    return {"game": game, "library": library, "options": Control(offer)}
