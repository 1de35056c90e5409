"""The schema of packs, for editors. It is ours and public, so it is served to anyone."""

from fastapi import APIRouter
from starlette.responses import JSONResponse

from katabasis.content.schema import pack_schema
from katabasis.play.reading import read_aside

router = APIRouter(include_in_schema=False)


@router.get("/pack.schema.json")
async def schema() -> JSONResponse:
    return JSONResponse(await read_aside(pack_schema))
