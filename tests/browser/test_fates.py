"""A new GM's first evening, on the screens made for it."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, players_link, press, show, start


def test_a_fate_is_rolled_previewed_revealed_neglected_and_paid_for(server, visitor):
    gm = visitor()
    page = start(gm, server, "Mazes & Minotaurs", ("Ariston", "1"), ("Briseis", "-1"))
    show(gm, "More")
    press(gm, "Use my own dice")
    show(gm, "Level up Ariston")
    press(gm, "Level up")
    for faces in ("3", "2 3", "4 5"):
        page.get_by_label("The dice, with spaces between").fill(faces)
        press(gm, "Done")
    expect(page.locator("#hero-ariston")).to_contain_text("3 − 1 for Luck = 2, at or under level 2.")
    gm.check_screen()

    follow(gm, page.get_by_role("link", name="Ariston"))
    player = visitor().go(players_link(gm))
    expect(player.page.locator("#my-fate")).to_contain_text("Only an oracle can tell you")
    gm.check_screen()
    follow(gm, page.locator(".fate-line"))
    show(gm, "Fill the blank")
    page.locator("#reword textarea").fill("To make war on Zancle, and win")
    press(gm, "Save")
    gm.tap(page.locator(".suggestion").first)
    gm.check_screen()
    preview, words = page.locator("#preview").inner_html(), page.locator("#preview blockquote").inner_text()
    assert words not in player.everything_received()
    press(gm, "Reveal to Ariston")
    expect(player.page.locator("#omen-1")).to_contain_text(words)
    assert player.page.locator("#omen-1").inner_html() == preview
    player.check_screen()

    follow(gm, page.get_by_role("link", name="Party", exact=True))
    show(gm, "Time passes")
    page.get_by_label("How many").fill("12")
    press(gm, "Let it pass")
    expect(page.locator("#deadlines")).to_contain_text("in 353 days")
    show(gm, "Time passes")
    press(gm, "A year")
    expect(page.locator("#fell-due")).to_contain_text("Zancle")
    gm.check_screen()
    press(gm, "Take it")
    expect(player.page.locator("#my-fate")).to_contain_text("lost their father")
    assert "Zancle" not in player.everything_received()


def test_a_destiny_is_revealed_at_birth_and_gone_again_when_the_gm_undoes_it(server, visitor):
    gm = visitor()
    page = start(gm, server, "5e", ("Mara", "0"))
    follow(gm, page.get_by_role("link", name="Mara"))
    player = visitor().go(players_link(gm))
    show(gm, "Settle their destiny")
    gm.check_screen()
    gm.tap(page.get_by_role("button", name="They want a destiny"))
    words = player.page.locator("#omen-1 blockquote").inner_text()
    press(gm, "Undo")
    expect(player.page.locator("#omen-1")).to_have_count(0)
    player.pushes.clear()
    assert words not in player.go(player.page.url).everything_received()


def test_a_prophecy_reaches_its_player_only_when_revealed(server, visitor):
    gm = visitor()
    page = start(gm, server, "5e", ("Mara", "0"))
    follow(gm, page.get_by_role("link", name="Mara"))
    player = visitor().go(players_link(gm))
    follow(gm, page.get_by_role("link", name="Write one"))
    page.get_by_label("A note, or a prophecy").fill("Unless you return the <horn>")
    page.get_by_label("It is a prophecy").check()
    press(gm, "Keep it secret")
    gm.check_screen()
    assert "Unless you" not in player.everything_received()
    show(gm, "Reveal…")
    press(gm, "Reveal to Mara")
    expect(player.page.locator("#me .omen")).to_contain_text("Unless you return the <horn>")
