"""What any table must do in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import gather, play_now, set_up, take_turns, wait_for_turn, way_on

PAGES = ["/", "/print", "/j/NOSUCH"]
PAGES += [f"/{page}/{game}" for page in ("new", "rules") for game in ("cerberus", "watch", "heroes")]


def set_a_task(muse):
    muse.page.get_by_role("button", name="Task", exact=True).click()
    muse.tap(muse.page.get_by_role("button", name="Dynamic, need 1"))


@pytest.fixture
def about_to_roll(server, visitor):
    muse, *heads = gather(visitor, server, "Free play")
    set_a_task(muse)
    take_turns(heads, 3)
    return muse, *heads


def test_every_page_around_the_table_is_accessible(server, visitor):
    me = visitor().go(server.owner_link)
    for path in PAGES:
        me.go(server.url + path).check_screen()
    url = set_up(me, server)
    me.check_screen()
    for dialog in ("#open-seats", "#open-menu"):
        me.page.locator(dialog).click()
        me.check_screen()
        me.page.keyboard.press("Escape")
    for rest in ("?tv=1", "/log"):
        me.go(url + rest).check_screen()


def test_a_friend_joins_by_code_and_takes_over_a_bots_head(server, visitor):
    host, friend = play_now(visitor(), server), visitor().go(server.url)
    friend.page.get_by_label("The table’s code").fill(f" {host.page.locator('#code').text_content().lower()}")
    friend.page.keyboard.press("Enter")
    friend.wait_until_live()
    friend.sit(friend.page.url, "dio", "Bo")
    expect(host.page.locator("#head-dio")).to_contain_text("Bo")


def test_a_silent_drop_is_noticed_and_the_pending_choice_comes_back(server, visitor):
    muse = visitor()
    url = set_up(muse, server, "I am", "Free play")
    ena, line = visitor(), {"up": True}

    def relay(socket):
        table = socket.connect_to_server()
        table.on_message(lambda text: socket.send(text) if line["up"] else None)

    ena.page.route_web_socket("**/live*", relay)
    ena.page.clock.install()
    ena.sit(url, "ena", "Ann")
    line["up"] = False
    set_a_task(muse)
    ena.page.clock.fast_forward("01:00")
    expect(ena.page.locator("#offline")).to_be_visible()
    line["up"] = True
    ena.page.clock.fast_forward("00:10")
    expect(ena.page.locator("#offline")).to_be_hidden()
    expect(ena.page.locator("#waiting")).to_contain_text("Your move")


@pytest.mark.parametrize("lost", ["{", "answer "], ids=["the move", "its answer"])
def test_a_tap_counts_once_if_the_socket_loses(server, visitor, lost):
    muse = visitor()

    def relay(socket):
        table = socket.connect_to_server()
        socket.on_message(lambda text: text.startswith(lost) or table.send(text))
        table.on_message(lambda text: text.startswith(lost) or socket.send(text))

    muse.page.route_web_socket("**/live*", relay)
    set_up(muse, server, "I am", "Free play")
    muse.page.get_by_role("button", name="Narrate").click()
    words = muse.page.get_by_label("Shown to everyone")
    words.fill("The river rises.")
    muse.page.locator("dialog[open] .btn.primary").first.click()
    expect(words).to_be_hidden()
    muse.catch_up()
    assert muse.page.locator("#log").text_content().count("The river rises.") == 1


def test_a_move_too_large_for_the_socket_is_refused_and_its_text_is_kept(server, visitor):
    muse, text = visitor(), "word " * 20_000
    set_up(muse, server, "I am", "Free play")
    muse.page.get_by_role("button", name="Narrate").click()
    words = muse.page.get_by_label("Shown to everyone")
    words.fill(text)
    muse.page.locator("dialog[open] .btn.primary").first.click()
    expect(muse.page.locator(".toast")).to_contain_text("at most 64 kB")
    muse.wait_until_live()
    expect(words).to_have_value(text)


def test_a_double_tap_rolls_once(about_to_roll):
    _, ena, *_ = about_to_roll
    way_on(ena).dblclick()
    expect(ena.page.locator(".card.roll")).to_have_count(1)
    ena.catch_up()
    assert ena.page.locator("#log").text_content().count("Ena rolled") == 1
    expect(ena.page.locator("#dock .ask")).to_contain_text("a point")


def test_real_dice_are_typed_and_a_wrong_count_loses_nothing(about_to_roll):
    _, ena, dio, _ = about_to_roll
    ena.page.locator("#open-menu").click()
    ena.tap(ena.page.get_by_role("button", name="Use my own dice"))
    ena.tap(way_on(ena))
    expect(dio.page.locator(".dock.own")).to_contain_text("Ena is rolling real dice")
    ena.check_screen()
    faces = ena.page.get_by_label("The dice, with spaces between")
    faces.fill("0, 6 ")
    faces.press("Enter")
    expect(ena.page.locator(".toast")).to_contain_text("3")
    ena.page.locator(".keypad").get_by_role("button", name="3", exact=True).click()
    ena.tap(ena.page.get_by_role("button", name="Done"))
    expect(dio.page.locator(".card.roll .die")).to_have_text(["10, ", "6, ", "3 success, "])


def test_an_update_leaves_typing_focus_and_an_open_dialog_alone(about_to_roll):
    muse, ena, *_ = about_to_roll
    muse.page.get_by_role("button", name="Narrate").click()
    words = muse.page.get_by_label("Shown to everyone")
    words.press_sequentially("The river ri")
    ena.tap(way_on(ena))
    muse.catch_up()
    muse.page.keyboard.type("ses.")
    expect(words).to_have_value("The river rises.")


def test_rolls_and_bots_moves_are_announced(server, visitor):
    me = play_now(visitor(), server)
    me.page.evaluate("""() => {
        const voice = document.getElementById("announcer");
        window.heard = "";
        new MutationObserver(() => heard += voice.textContent).observe(voice, {childList: true});
    }""")
    while wait_for_turn(me) and " rolled " not in me.page.locator("#log").text_content():
        me.tap(way_on(me))
    heard = me.page.evaluate("heard")
    assert " rolled " in heard and "Your move" in heard
    expect(me.page.locator("#announcer")).to_have_attribute("aria-live", "polite")


def test_the_dice_prompt_puts_dialogs_away_and_its_keys_add_and_remove_whole_dice(about_to_roll):
    _, ena, *_ = about_to_roll
    ena.page.locator("#open-menu").click()
    ena.tap(ena.page.get_by_role("button", name="Use my own dice"))
    faces = ena.page.get_by_label("The dice, with spaces between")
    ena.page.locator("#open-menu").click()
    way_on(ena).evaluate("button => button.click()")
    expect(faces).to_be_visible(timeout=20_000)
    expect(ena.page.locator("#menu")).to_be_hidden()
    faces.fill("1")
    for key in ("2", "10", "Remove the last die"):
        ena.page.get_by_role("button", name=key, exact=True).click()
    expect(faces).to_have_value("1 2 ")
