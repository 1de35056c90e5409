"""One campaign, from its first level to a death cheated, with three players looking on."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, players_link, press, roll, show, start, use_own_dice

CURSE = "It sings of Zakynthos"


def level_up(gm, name, *throws):
    show(gm, f"Level up {name}")
    press(gm, "Level up")
    roll(gm, *throws)


def enter(gm, room, *throws):
    gm.go(f"{gm.page.url.partition('?')[0]}?tab=tomb&room={room}")
    press(gm, "The party enters")
    roll(gm, *throws)


def set_off(gm, trigger, *throws):
    gm.tap(gm.page.locator(f"#trigger-{trigger} button[data-move], #trigger-{trigger} .btn.primary").first)
    roll(gm, *throws)


def strike_down(gm, damage):
    gm.page.locator(".foe-row input").first.fill(damage)
    gm.tap(gm.page.locator(".foe-row").first.get_by_role("button", name="Hit"))


def hand_over(gm, item, name):
    gm.tap(gm.page.get_by_role("group", name=f"Who takes {item}").get_by_role("button", name=name))


def speak_the_oracle(gm):
    follow(gm, gm.page.locator("#hero-ariston .fate-line"))
    gm.tap(gm.page.locator(".suggestion").first)
    words = gm.page.locator("#preview blockquote").inner_text()
    press(gm, "Reveal to Ariston")
    return words


def clear_the_first_rooms(gm):
    open_tab(gm, "Tomb")
    gm.check_screen()
    enter(gm, "offering")
    set_off(gm, "search", "17")
    hand_over(gm, "The Talisman", "Kleo")
    gm.check_screen()
    enter(gm, "prince", "2")
    gm.check_screen()
    strike_down(gm, "99")
    strike_down(gm, "99")
    roll(gm, "4")
    gm.tap(gm.page.locator(".loot", has_text="sword").get_by_role("button", name="Ariston"))
    gm.check_screen()
    enter(gm, "gestalt", "12")
    set_off(gm, "seal")
    gm.check_screen()
    enter(gm, "family")
    set_off(gm, "desecration", "80")
    gm.check_screen()


def beat_death(gm):
    page = gm.page
    follow(gm, page.get_by_role("link", name="Someone died"))
    expect(page.locator(".reminder")).to_contain_text("Kleo holds the Talisman")
    gm.check_screen()
    gm.tap(page.locator(".choice.mortal", has_text="Kleo"))
    show(gm, "What are their chances?")
    for field, value in {"attack": "4", "damage": "1D8 + 2", "best_score": "15"}.items():
        page.locator(f"#numbers-kleo [name={field}]").fill(value)
    press(gm, "Keep these numbers")
    expect(page.locator("#survival")).to_contain_text("%")
    gm.check_screen()
    press(gm, "Death comes")
    roll(gm, "8")
    gm.check_screen()
    press(gm, "Miss")
    gm.check_screen()
    press(gm, "Failed")
    expect(page.locator("#fighter-kleo .light.out")).to_have_count(1)
    show(gm, "Talisman")
    gm.tap(page.get_by_role("button", name="Spend Kleo’s Talisman"))
    expect(page.locator("#death-hp")).to_contain_text("4")
    gm.check_screen()
    page.get_by_label("Damage rolled at the table", exact=True).fill("4")
    press(gm, "Hit")
    gm.check_screen()
    press(gm, "Rises")
    expect(page.locator(".to-write")).to_be_visible()


def replace_the_soul(gm):
    page = gm.page
    show(gm, "Imbue Living Spell")
    page.locator("dialog[open] [name=spell]").fill("Light")
    page.locator("dialog[open] [name=donor]").fill("Briseis")
    gm.check_screen()
    press(gm, "Imbue")
    gm.check_screen()
    gm.tap(page.locator(".choice.idea").first)
    expect(page.locator("#souls-kleo .light.spell")).to_have_count(1)
    gm.check_screen()
    press(gm, "Back to the tomb")


def purify_the_tomb(gm):
    page = gm.page
    strike_down(gm, "99")
    roll(gm, "3")
    press(gm, "Roll for me")
    page.get_by_label("Your own curse").fill(CURSE)
    press(gm, "Keep")
    gm.tap(page.locator(".loot", has_text="agger").get_by_role("button", name="Briseis"))
    gm.check_screen()
    enter(gm, "gestalt")
    set_off(gm, "rites")
    expect(page.locator("#purified")).to_be_visible()
    open_tab(gm, "Codex")
    page.get_by_role("button", name="Reveal to the party…").first.click()
    press(gm, "Reveal to the party")
    gm.check_screen()


def pages_of(gm):
    table = gm.page.url.partition("?")[0]
    looks = ("tab=party", "tab=fates", "tab=tomb&room=killer", "tab=codex", "who=kleo", "who=briseis")
    return [gm.go(f"{table}?{look}").page.locator("#game").inner_text() for look in looks]


def test_a_campaign_is_played_through_and_carried_away_whole(server, visitor, tmp_path):
    gm = visitor()
    page = start(gm, server, "Mazes & Minotaurs", ("Ariston", "1"), ("Briseis", "-1"), ("Kleo", "0"))
    players = {}
    for name in ("Ariston", "Briseis", "Kleo"):
        follow(gm, page.get_by_role("link", name=name))
        players[name] = visitor().go(players_link(gm))
        open_tab(gm, "Party")
    table = page.url.partition("?")[0]
    use_own_dice(gm)
    level_up(gm, "Ariston", "3", "4 4")
    level_up(gm, "Briseis", "3", "2 2")
    level_up(gm, "Briseis", "3 8")
    expect(page.locator("#hero-briseis .fate-line")).to_have_count(1)
    secret_fate = page.locator("#hero-briseis .fate-line .story").inner_text()
    assert secret_fate in gm.everything_received()
    omen = speak_the_oracle(gm)
    expect(players["Ariston"].page.locator("#omen-1")).to_contain_text(omen)

    clear_the_first_rooms(gm)
    gm.go(f"{table}?tab=tomb&room=killer")
    last_room = page.locator("#room-killer .aloud blockquote").first.inner_text()
    key = page.locator("#room-killer .secret p").inner_text()
    open_tab(players["Kleo"], "Map").check_screen()
    for player in players.values():
        assert last_room[:30] not in player.everything_received()
    enter(gm, "killer")
    expect(players["Kleo"].page.locator("#room")).to_contain_text(last_room)
    beat_death(gm)
    replace_the_soul(gm)
    purify_the_tomb(gm)

    open_tab(players["Kleo"], "Party").check_screen()
    expect(players["Kleo"].page.locator(".to-write")).to_contain_text("Light")
    open_tab(players["Kleo"], "Codex").check_screen()
    for name, player in players.items():
        received = player.everything_received()
        assert CURSE not in received and key[:30] not in received
        assert (omen in received) == (name == "Ariston")
        assert secret_fate not in received

    before = pages_of(gm)
    assert CURSE in before[-1]
    show(gm, "More")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the table").click()
    download.value.save_as(save := tmp_path / "campaign.json")
    heir = visitor().go(server.url)
    heir.page.get_by_text("Import a saved table").click()
    heir.page.get_by_label("The save file").set_input_files(save)
    follow(heir, heir.page.get_by_role("button", name="Import"))
    assert heir.page.url != table
    heir.sit(heir.page.url, "gm", "Nikos")
    assert pages_of(heir) == before
