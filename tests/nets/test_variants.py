import pytest

from katabasis.content import our_library
from katabasis.games import all_games
from tests.support.variants import VARIANTS


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_every_game_and_every_set_of_rules_has_its_line(game):
    offer = game.options(our_library())
    listed = [one for one in VARIANTS if one.game == game.name]
    assert any(one.lean for one in listed)
    for blank in offer.blanks:
        if blank.name in ("rules", "control", "finale"):
            played = {getattr(offer.fill(one.options), blank.name) for one in listed} - {None}
            assert played == {value for value, _ in blank.choices}
