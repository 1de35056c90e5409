"""Which images a campaign uses, what each seat calls them, and how much of one it may see."""

from katabasis.engine.images import Cut
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.pictures.floors import cut_of, known_rooms
from katabasis.games.heroes.pictures.state import Level


def images_in_use(state: Campaign) -> set[str]:
    floors = {floor.image for tomb in state.dungeons for floor in tomb.key.floors}
    return (floors | {one.image for one in state.pictures.own.values()}) - {""}


def floor_name(level: Level) -> str:
    return f"floor.{level[0]}.{level[1]}"


def handout_name(image: str) -> str:
    return f"handout.{image}"


def image_for(state: Campaign, seat: str, name: str) -> Cut | None:
    pictures = state.pictures
    for level, picture in pictures.hung.items():
        if name == floor_name(level) and level[0] == state.tomb.found:
            return (
                cut_of(picture, state.tomb, rooms) if (rooms := known_rooms(state.tomb, level[1])) else None
            )
    read = [image for leaf, image in pictures.leaves.items() if {"", seat} & {*state.codex.readers(leaf)}]
    read += [one.image for one in pictures.own.values() if seat == GM]
    return next((Cut(image) for image in read if image and name == handout_name(image)), None)
