"""Which images a campaign uses, and how much of one a seat may see."""

from katabasis.games.heroes.campaign import Campaign


def images_in_use(state: Campaign) -> set[str]:
    return {floor.image for tomb in state.dungeons for floor in tomb.key.floors} - {""}
