"""What the story game's screens show and send is what the rules use."""

from starlette.requests import Request

from katabasis.web.screen import Screen
from tests.support.api import Remote


def regions(client, table, seat):
    scope = {"type": "http", "app": client.app, "query_string": b"", "headers": [], "path": "/"}
    request = Request(scope | {"browser": table.tokens[seat], "server": ("here", 80)})
    return Screen(request, client.site.hall.live[table.id]).regions()


def region(client, table, seat, name):
    return regions(client, table, seat)[name]


def play_it_out(table, until="muse"):
    while (view := table.get().json())["state"]["phase"] != until:
        seat = view["waiting"][0]
        verbs = {"pick": "pick", "roll": "roll", "bid": "bid", "point": "move_point", "vote": "vote"}
        table.play(seat, verbs.get(view["state"]["phase"], "answer_sight"))


def bidding(client):
    return Remote(client, options={"adventure": "none", "control": "bid"})


def test_backing_the_leader_sends_no_goal_and_a_rival_bid_keeps_its_own(client):
    table = bidding(client)
    table.play("muse", "set_task")
    play_it_out(table, "bid")
    table.play("dio", "bid", rival=True, goal="Eat the oar")
    page = client.get(f"/t/{table.id}/rejoin/{table.tokens['dio']}").text
    back, rival = (
        next(form for form in page.split("</form>") if words in form).rpartition("<form")[2]
        for words in ("Back the leader", "Bid for my goal")
    )
    assert 'name="dice"' in back and 'name="goal"' not in back
    assert 'name="goal" value="Eat the oar"' in rival


def test_under_bid_the_foes_card_has_the_dice_that_it_rolls(client):
    table = bidding(client)
    table.play("muse", "invent_foe")
    shown = region(client, table, "dio", "trial").foes[0].dice
    play_it_out(table, "point")
    assert shown == len(table.view()["state"]["rolls"][0]["pools"][-1]["faces"]) == 5


def test_under_bid_the_task_dialog_has_the_need_and_chance_of_the_task_that_it_sets(client):
    table = bidding(client)
    for need, takes, chance in region(client, table, "muse", "muse-task").kinds[0].chances:
        table.play("muse", "set_task", need=need)
        state = table.view()["state"]
        assert (takes, chance) == (state["trial"]["need"], state["heads"][0]["chance"])


def test_a_mental_attack_does_not_show_the_last_trials_dice_and_bids_as_its_own(client):
    table = bidding(client)
    table.play("muse", "set_task")
    play_it_out(table)
    table.play("muse", "attack_mind")
    drawn = regions(client, table, "dio")
    dice, attack = (drawn[name] for name in drawn["story"].beats)
    assert dice.bids and dice.roll and attack.in_hand
    play_it_out(table)
    drawn = regions(client, table, "ena")
    assert not any(getattr(drawn[name], "bids", "") for name in drawn["story"].beats)


def test_a_later_vote_folds_old_narration_away(client):
    table = Remote(client, options={"adventure": "none"})
    table.play("muse", "narrate")
    table.play("muse", "set_task")
    play_it_out(table)
    table.play("muse", "put_choice")
    assert region(client, table, "dio", "scene").text.title == "The story so far"


def test_each_untold_reading_has_its_own_button_and_the_others_see_it_told(client):
    table = Remote(client, options={"adventure": "none"})
    table.play("muse", "edit_score", score="tria.psyche", value=9)
    for subject in ("the ferryman", "the widow"):
        table.play("muse", "offer_subject", power="sight", subject=subject)
        play_it_out(table)
    table.play("muse", "set_task")
    widow, ferryman = region(client, table, "tria", "notebook").readings
    assert widow.tell.label.endswith("the widow") and ferryman.tell.label.endswith("the ferryman")
    table.play("tria", "tell", reading=ferryman.tell.value("reading"))
    assert region(client, table, "dio", "story").notices[0].reading.heading.endswith("tells of the ferryman")
