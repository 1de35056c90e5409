"""Friends in a voice call, through the stand-in for cloudflared."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import writing
from tests.browser.playing import set_up, take_turns
from tests.support.tunnel import StandIn
from tests.support.visitor import LAPTOP

POST = "async (path) => (await fetch(path, { method: 'POST' })).status"


@pytest.fixture
def program(browser, tmp_path):
    return StandIn(tmp_path).install()


def open_tunnel(page, program, name):
    """From the front page or from Seats. Returns the invitation."""
    page.get_by_role("button", name="Play over the internet").click()
    origin = program.announce(name)
    expect(page.get_by_text("Connecting through Cloudflare")).to_be_visible()
    program.connect()
    link = page.get_by_label("The link", exact=True)
    expect(link).to_have_value(re.compile(f"^{origin}/j/"))
    return link.input_value()


@pytest.mark.smoke
def test_a_story_from_the_desk_is_played_with_a_friend_while_a_stranger_can_do_nothing(program, visitor):
    author = visitor(LAPTOP)
    with program.serve() as server:
        writing.write_three_scenes_with_a_fault(author.go(server.owner_link).page, server.url)
        writing.see_the_fault_at_its_line(author.page)
        writing.mend_the_fault(author.page)
        draft = urlsplit(author.page.url).path
        author.sit(writing.set_a_table(author.page), "ena", "Zoë")
        author.page.get_by_role("button", name="Invite friends").click()
        invitation = open_tunnel(author.page, program, "biscuit-night")
        author.page.keyboard.press("Escape")
        friend = visitor(proxy=program.proxy).sit(invitation, "dio", "Nikos")
        author.page.get_by_role("button", name="Fill with bots").click()

        origin, _, code = invitation.partition("/j/")
        stranger = visitor(proxy=program.proxy).go(origin)
        expect(stranger.page.get_by_role("button")).to_have_text(["Join"])
        assert not {code, "biscuit"} & set(re.findall(r"\w+", stranger.page.content()))
        stranger.check_screen()
        stranger.page.get_by_label("The table’s code").fill("AAAAAA")
        stranger.page.get_by_role("button", name="Join").click()
        expect(stranger.page.locator("#toast")).to_contain_text("No table has that code")
        for path in (draft, "/desk", "/lab", "/print", "/new/cerberus", "/internet"):
            assert stranger.page.goto(origin + path).status == 403
        expect(stranger.page.get_by_text("by invitation only")).to_be_visible()
        for path in ("/play/cerberus", "/api/tables", "/import", "/desk/table", "/internet/false"):
            assert stranger.page.evaluate(POST, path) == 403

        take_turns([author, friend], 30)
        for head in (author, friend):
            expect(head.page.locator("#ending")).to_contain_text(re.compile("Crumbs all round|A squabble"))


def test_a_weekly_group_comes_back_to_its_seats_at_a_new_address(program, visitor):
    owner = visitor(LAPTOP)
    with program.serve() as server:
        owner.sit(set_up(owner, server), "ena", "Zoë")
        owner.page.get_by_role("button", name="Invite friends").click()
        invitation = open_tunnel(owner.page, program, "first-week")
        owner.check_screen()
        visitor(proxy=program.proxy).sit(invitation, "dio", "Nikos")
        owner.page.keyboard.press("Escape")
        owner.page.get_by_role("button", name="Fill with bots").click()
        program.log("exit")
        expect(owner.page.locator("#cut-off")).to_contain_text("the tunnel has stopped")

        server.kill()
        server.start()
        invitation = open_tunnel(owner.go(server.url).page, program, "second-week")
        owner.check_screen()
        owner.page.get_by_role("link", name="Continue").click()
        friend = visitor(proxy=program.proxy).go(invitation)
        friend.check_screen()
        friend.page.locator("#back-again").get_by_role("button", name="Nikos").click()
        number = friend.page.locator(".knock").inner_text()
        owner.page.get_by_label("The number that they read to you").fill(number)
        owner.check_screen()
        owner.page.get_by_role("button", name="Let in").click()
        friend.page.wait_for_selector("#screen[data-seat=dio]")
        before = friend.revision
        take_turns([owner, friend], 3)
        assert friend.revision > before
