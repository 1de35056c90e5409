"""Where Safari and Firefox differ, with their ways put on in Chromium."""

from playwright.sync_api import expect

from tests.browser.campaigning import show
from tests.browser.playing import set_up

OLD_SAFARI = """
delete AbortSignal.timeout;
delete HTMLElement.prototype.showPopover;
const realFetch = fetch;
window.fetch = async (url, options) => {
  const response = await realFetch(url, options);
  if (!String(url).includes("/moves/") || window.timedOut) return response;
  window.timedOut = true;
  throw new DOMException("Fetch is aborted", "AbortError");
};
"""


def test_safari_retries_a_timed_out_move_once_and_shows_a_refusal_over_a_dialog(server, visitor):
    muse = visitor()
    muse.page.add_init_script(OLD_SAFARI)

    def drop_moves(socket):
        table = socket.connect_to_server()
        socket.on_message(lambda text: text.startswith("{") or table.send(text))

    muse.page.route_web_socket("**/live*", drop_moves)
    set_up(muse, server, "I am", "Free play")
    show(muse, "Narrate")
    words, send = (
        muse.page.get_by_label("Shown to everyone"),
        muse.page.locator("dialog[open] .btn.primary").first,
    )
    words.fill("word " * 1000)
    send.click()
    expect(muse.page.locator("dialog[open] #toast")).to_contain_text("characters", timeout=20_000)
    muse.page.evaluate("window.timedOut = false")
    words.fill("The river rises.")
    send.click()
    expect(words).to_be_hidden(timeout=20_000)
    muse.catch_up()
    assert muse.page.locator("#log").text_content().count("The river rises.") == 1


def test_no_socket_is_opened_until_the_server_answers_so_firefox_never_backs_off(server, visitor):
    me, sockets = visitor(), []
    set_up(me, server, "I am", "Free play")
    me.page.on("websocket", lambda socket: sockets.append(socket))
    server.kill()
    for _ in range(2):
        me.page.wait_for_event("requestfailed")
    assert not sockets
    server.start()
    me.wait_until_live()
    assert len(sockets) == 1
