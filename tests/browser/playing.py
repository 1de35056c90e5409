"""Playing Cerberus as a person would: by the controls in the dock."""

WAYS_ON = "#dock :is(.btn.primary, .head.tap, .options .choice:enabled, .dare + div .choice):visible"
PRESSING = "#dock .pressing .btn.primary"


def play_now(visitor, server):
    visitor.go(server.owner_link).page.get_by_role("button", name="Play now").first.click()
    visitor.wait_until_live()
    return visitor


def set_up(visitor, server, *labels):
    """Set a table with these choices ticked, and return its address."""
    page = visitor.go(server.owner_link).go(f"{server.url}/new/cerberus").page
    for label in labels:
        page.locator("label", has_text=label).first.click()
    page.get_by_role("button", name="Set the table").click()
    visitor.wait_until_live()
    return page.url


def gather(visitor, server, *labels, muse_viewport=None):
    """A human Muse, who hosts, and three heads with a browser each."""
    muse = visitor(muse_viewport) if muse_viewport else visitor()
    url = set_up(muse, server, "I am", *labels)
    names = {"ena": "Zoë", "dio": "<b>Νίκος</b>", "tria": "Tom 🐕"}
    return muse, *(visitor().sit(url, seat, name) for seat, name in names.items())


def tool(muse, name):
    muse.page.locator(".tools").get_by_role("button", name=name).click()
    return muse.page.locator("dialog[open]")


def is_over(visitor):
    return bool(visitor.page.locator("#ending").count())


def is_awaited(visitor):
    return bool(visitor.page.locator("#screen[data-awaited]").count())


def way_on(visitor):
    """A bribe or a last word is answered first."""
    pressing = visitor.page.locator(PRESSING)
    return (pressing if pressing.count() else visitor.page.locator(WAYS_ON)).first


def wait_for_turn(visitor):
    """False once the game is over."""
    visitor.page.wait_for_selector("#screen[data-awaited], #ending")
    return not is_over(visitor)


def take_turns(people, most):
    """Everyone awaited taps the first way on, until the game ends or `most` taps are made."""
    for _ in range(most):
        while not (due := [one for one in people if is_awaited(one)]):
            if is_over(people[0]):
                return
            people[0].page.wait_for_timeout(20)
        due[0].tap(way_on(due[0]))
        for one in people:
            one.catch_up()
