"""What the GM, a player and the TV are shown of dice, and of Death in the middle of a fight."""

import re

import pytest

from tests.gate.test_tables import gather

TABS = ("party", "fates", "fight", "death", "tomb", "dungeons", "codex", "notes", "options", "record")


def repeats(gm):
    return re.findall(r'name="(\w+)"\s+value="[^"]+"\s+data-dice="([^"]+)"', gm.page("?tab=fight"))


def test_a_repeat_is_as_secret_as_the_roll_last_was(client):
    gm, _ = gather(client)
    gm.play("gm", "roll_dice", dice="1d20+4", why="ambush", secret=True)
    gm.play("gm", "roll_dice", dice="2d4", why="claws")
    assert repeats(gm) == [("secret", "1d20+4"), ("dice", "2d4")]
    gm.play("gm", "roll_dice", dice="2d4", why="claws", secret="true")
    assert repeats(gm) == [("secret", "1d20+4"), ("secret", "2d4")]


def test_a_fallen_player_is_told_that_their_soul_acts_and_the_ending_does_not_linger(client):
    gm, (ana, bo) = gather(client)
    gm.play("gm", "start_fight", monsters="ghoul 9")
    gm.play("gm", "next_turn")
    gm.play("gm", "someone_died", who="ana")
    gm.play("gm", "summon_death", hit_points=1)
    assert re.search(r'id="whose-turn"[^>]*>Your soul acts', ana.page("?tab=fight"))
    assert "Your soul" not in bo.page("?tab=fight")
    gm.play("gm", "deal_damage", who="ana", damage=5)
    assert 'id="death-banner"' in ana.page("?tab=tomb")
    gm.play("gm", "end_fight")
    assert 'id="death-banner"' not in ana.page("?tab=tomb")
    assert "Death is beaten" not in "".join(re.findall(r"<h[12].*?</h[12]>", bo.page("?tv=1"), re.DOTALL))


@pytest.mark.parametrize("roller", ["gm", "ana"])
@pytest.mark.parametrize("fighting", [False, True])
def test_every_tab_is_drawn_while_real_dice_are_awaited(client, roller, fighting):
    gm, (ana, bo) = gather(client)
    if fighting:
        gm.play("gm", "start_fight", monsters="ghoul 9")
        gm.play("gm", "next_turn")
        gm.play("gm", "someone_died", who="bo")
        gm.play("gm", "summon_death", hit_points=9)
    rolling = gm if roller == "gm" else ana
    rolling.play(roller, "use_real_dice", on=True)
    rolling.play(roller, "roll_dice", dice="2d6")
    assert gm.live.table.manners.roll
    for page in ("tv=1", "who=ana", "tab=death&died=1", "tab=mapping", *(f"tab={tab}" for tab in TABS)):
        assert [one.request("GET", f"?{page}").status_code for one in (gm, ana, bo)] == [200] * 3, page
