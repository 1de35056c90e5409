import re

from playwright.sync_api import expect

from tests.browser.playing import gather, is_awaited, is_over, play_now, set_up, tool, way_on

SHORT_PHONE = {"width": 375, "height": 620}
NAMES = {"ena": "Zoë", "dio": "<b>Νίκος</b>", "tria": "Tom 🐕"}


def secrets_of(visitor):
    craving, wish = visitor.page.locator("#deal h3").all_inner_texts()
    token = visitor.page.locator("#deal use").first.get_attribute("href")
    return {"craving": craving, "wish": wish, "token": token}


def catch_up(people):
    for one in people:
        one.catch_up()


def test_three_people_on_phones_finish_down_to_typhon_and_keep_their_secrets(server, visitor):
    host, tv = visitor(SHORT_PHONE), visitor()
    url = set_up(host, server, "Down to Typhon")
    people = {"ena": host, "dio": visitor(SHORT_PHONE), "tria": visitor(SHORT_PHONE)}
    for seat, one in people.items():
        one.sit(url, seat, NAMES[seat])
    tv.go(f"{url}?tv=1")
    secrets = {seat: secrets_of(one) for seat, one in people.items()}
    led = []
    while not is_over(host):
        due = [(seat, one) for seat, one in people.items() if is_awaited(one)]
        if not due:
            host.page.wait_for_timeout(20)
            continue
        seat, one = due[0]
        page = one.page
        if page.locator(".head.tap").count():
            # The lead goes to whoever has had it least.
            leader = min(
                (head for head in people if page.locator(f"#head-{head}.tap").count()), key=led.count
            )
            if seat == "dio" and not led:
                page.get_by_label("Secretly pull").check()
            one.tap(page.locator(f"#head-{leader}"))
        else:
            if page.locator("[data-move*='\"roll\"']").count():
                assert led or not any("pulled the other" in "".join(x.pushes) for x in (*people.values(), tv))
                led.append(seat)
            one.tap(way_on(one))
        catch_up(people.values())

    assert set(led) == set(people)
    tv.catch_up()
    for seat, one in {**people, "": tv}.items():
        before_the_count = "".join(push for push in one.pushes if "treats are counted" not in push)
        for other, secret in secrets.items():
            for told in (secret["wish"], secret["token"], f"{other.capitalize()} craves"):
                assert (told in before_the_count) == (other == seat), (seat, told)
            account = one.page.locator(f"#account-{other}")
            expect(account).to_contain_text(secret["wish"])
            expect(account).to_contain_text(f"Craved {secret['craving'].lower()}")
            assert account.get_by_text("you", exact=True).count() == (other == seat)
        assert ("You will pull" in before_the_count) == (seat == "dio")
        assert "Dio pulled the other way!" in before_the_count
    if host.page.locator("#ending.well").count():
        totals = map(int, host.page.locator("#count .num").all_inner_texts())
        best = host.page.locator(".account.best .speaker").inner_text()
        expect(host.page.locator("#best-head")).to_contain_text(
            re.compile(rf"Hades names {best} Best Head.* {max(totals)} treats", re.S)
        )
    else:
        expect(host.page.locator("#best-head")).to_contain_text("Hades names no Best Head")
    host.check_screen()


def test_an_outvoted_head_bribes_with_a_remark_and_a_pull_shows_with_the_dice(server, visitor):
    muse, ena, dio, tria = everyone = gather(visitor, server, "Free play")
    muse.tap(tool(muse, "Secrets").get_by_role("button", name="Give Ena one open treat"))
    muse.check_screen()
    muse.page.keyboard.press("Escape")
    muse.tap(tool(muse, "Task").get_by_role("button", name="Dynamic, need 2"))
    catch_up(everyone)
    dio.page.get_by_label("Secretly pull").check()
    expect(dio.page.locator("#head-ena .chance")).to_have_text(
        re.compile(r"^\s*50%\s*25%"), use_inner_text=True
    )
    for one, leader in ((ena, "ena"), (dio, "dio"), (tria, "dio")):
        one.tap(one.page.locator(f"#head-{leader}"))
    expect(ena.page.locator(".ask")).to_contain_text("You are outvoted")
    ena.page.get_by_label("Add a remark").click()
    ena.page.get_by_label("Your remark").fill("<i>Please</i>?")
    ena.check_screen()
    ena.tap(ena.page.get_by_role("button", name="Bribe Tria"))
    expect(tria.page.locator("#talk")).to_contain_text("<i>Please</i>?")
    tria.check_screen()
    tria.tap(tria.page.get_by_role("button", name="Take it"))
    expect(ena.page.locator(".ask")).to_contain_text("You lead")
    ena.tap(way_on(ena))
    expect(tria.page.locator(".tug")).to_contain_text("Dio pulled the other way!")
    expect(tria.page.locator(".recap")).to_contain_text("Ena pays Tria a treat.")
    expect(tria.page.locator("#head-tria .treats .num")).to_have_text("1")
    tria.check_screen()

    muse.tap(tool(muse, "Secrets").get_by_role("button", name="Give Tria one secret treat"))
    muse.page.keyboard.press("Escape")
    story = tool(muse, "Other")
    story.get_by_text("End the game").first.click()
    muse.tap(story.locator("details[open] button"))
    expect(tria.page.locator("#best-head")).to_contain_text("Hades names Tria Best Head")
    expect(tria.page.locator("#best-head")).to_contain_text("That is you! 2 treats to")
    tria.check_screen()


def test_a_rule_is_taught_once(server, visitor):
    me = play_now(visitor(), server)
    lesson = me.page.get_by_text("the majority wins")
    expect(lesson).to_be_visible()
    me.page.reload()
    expect(lesson).to_be_visible()
    me.wait_until_live()
    me.tap(way_on(me))
    play_now(me, server)
    expect(me.page.locator(".lesson:visible").first).not_to_contain_text("the majority wins")
    expect(lesson).to_be_hidden()


def test_the_set_up_page_offers_only_what_the_rules_allow(server, visitor):
    page = visitor().go(server.owner_link).go(f"{server.url}/new/cerberus").page
    page.get_by_text("Variants", exact=True).click()
    expect(page.get_by_label("Who leads")).to_have_count(0)
    page.locator("label", has_text="The 2004 rules").click()
    page.get_by_label("Who leads").select_option("bid")
    expect(page.locator("#referee label")).to_have_text(["I am", "A friend"])
    page.locator("label", has_text="Rivals").click()
    expect(page.get_by_label("Who leads")).to_have_count(0)
    page.locator("label", has_text="Python").first.click()
    expect(page.locator("#which-rules")).to_have_count(0)
    page.get_by_role("button", name="Set the table").click()
    expect(page.locator(".heads .head")).to_have_count(1)
