"""The rules, as pages."""

import re
from functools import cache
from itertools import pairwise

from fastapi import APIRouter, Response
from markdown_it import MarkdownIt
from markupsafe import Markup

from katabasis.content import rules_page
from katabasis.engine.refusal import Refusal
from katabasis.games import all_games
from katabasis.web.rendering import page

router = APIRouter(include_in_schema=False)


@cache
def _typeset(markdown: str) -> tuple[str, Markup]:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", "-".join(re.findall(r"\w+", following.content.lower())))
        # The Content-Security-Policy forbids the inline styles that align columns.
        token.attrs.pop("style", None)
    html = parser.renderer.render(tokens, parser.options, {})
    html = html.replace("†", '<abbr class="ours" title="Our ruling, not the author’s">†</abbr>')
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>')
    return tokens[1].content, Markup(html.replace("</table>", "</table></div>"))


@router.get("/rules/{name}")
async def rules(name: str) -> Response:
    markdown = rules_page(name)
    if markdown is None:
        raise Refusal("not_found", "There is no such page of the rules.")
    title, html = _typeset(markdown)
    return page("rules.html", title=title, html=html, games=all_games(), name=name)
