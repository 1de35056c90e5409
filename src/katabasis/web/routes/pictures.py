"""Pictures, and the page that shows an author what they can be made from."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from katabasis.content.pictures import backdrops, composed, figures
from katabasis.web.pictures import frieze
from katabasis.web.rendering import page

router = APIRouter(prefix="/pictures", include_in_schema=False)


@router.get("")
async def library_page() -> Response:
    shelves = {
        "Backdrops": {name: frieze(f"{name}:") for name in backdrops()},
        "Figures and props": {name: frieze(f"cave: {name}") for name in figures()},
    }
    return page("pictures.html", shelves=shelves)


@router.get("/{picture}.svg")
async def picture(picture: Annotated[str, Path(max_length=400)]) -> Response:
    return Response(composed(picture), media_type="image/svg+xml")
