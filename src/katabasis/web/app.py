"""The web application."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from katabasis.games import game_names
from katabasis.play.loading import DamagedTable
from katabasis.web import damaged
from katabasis.web.errors import add_error_handlers
from katabasis.web.games import screen_for
from katabasis.web.guard import Guard
from katabasis.web.openapi import describe_states
from katabasis.web.routes import (
    again,
    api,
    desk,
    gate,
    home,
    images,
    lab,
    moves,
    network,
    pictures,
    printing,
    rules,
    schema,
    seats,
    table,
)
from katabasis.web.site import Site

_ROUTES = (
    *(table, moves, api, seats, again, gate, images),
    *(home, network, lab, desk, schema, pictures, printing, rules),
)
# Windows' registry may call .js text/plain: github.com/python/cpython/issues/88141
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(site: Site) -> FastAPI:
    # The interactive documentation pages load scripts from the internet, so they are left out.
    app = FastAPI(title="Katabasis", version=version("katabasis"), docs_url=None, redoc_url=None)
    app.state.site = site
    for routes in _ROUTES:
        app.include_router(routes.router)
    for router in (router for name in game_names() for router in screen_for(name).routers):
        app.include_router(router)
    describe_states(app)
    app.add_api_route("/api/openapi.json", app.openapi, include_in_schema=False)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    here = Path(__file__).parent
    for name in game_names():
        app.mount(f"/static/{name}", StaticFiles(directory=here / "games" / name / "static"))
    app.mount("/static", StaticFiles(directory=here / "static"))
    add_error_handlers(app)
    app.exception_handler(DamagedTable)(damaged.rescue)
    app.add_middleware(Guard)
    return app
