"""Forms that set up a game: its options, and packs."""

from starlette.datastructures import FormData, UploadFile

from katabasis.content.packs import Pack
from katabasis.play.reading import read_aside
from katabasis.store.saves import PackText

OPTION = "option."


async def packs_in(form: FormData) -> list[PackText]:
    files = [one for one in form.getlist("packs") if isinstance(one, UploadFile) and one.filename]
    packs = [
        await read_aside(Pack.from_bytes, (file.filename or "")[-200:], await file.read()) for file in files
    ]
    return [PackText(name=pack.name, text=pack.text) for pack in packs]


def options_in(form: FormData) -> dict[str, str]:
    """Several boxes of one name are joined with commas, as on the command line."""
    return {
        name.removeprefix(OPTION): ",".join(one for one in form.getlist(name) if isinstance(one, str) and one)
        for name in form
        if name.startswith(OPTION)
    }
