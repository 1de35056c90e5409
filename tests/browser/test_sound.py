"""Sound is heard here by counting what the page asks the browser for."""

import httpx

from tests.support.api import Remote

EARS = """
window.heard = { notes: 0, buzzes: 0, words: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
navigator.vibrate = () => heard.buzzes++;
speechSynthesis.speak = (utterance) => heard.words.push(utterance.text);
"""
LOUDEST = """async (name) => {
  const { instruments } = await import("/static/instruments.js");
  const audio = new OfflineAudioContext(1, 44100 * 3, 44100);
  instruments[name](audio, 0);
  const samples = (await audio.startRendering()).getChannelData(0);
  return samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
}"""


def listening(visitor, url, *switches):
    visitor.context.add_init_script(EARS)
    page = visitor.go(url).page
    page.locator("#open-menu").click()
    page.get_by_role("button", name="Sound").click()
    for name in switches:
        page.get_by_role("switch", name=name).check()
    page.keyboard.press("Escape")
    page.evaluate("heard.notes = heard.buzzes = heard.words.length = 0")
    return visitor


def test_phones_start_silent_and_can_call_their_player_while_the_tv_plays_and_reads(server, visitor):
    with httpx.Client(base_url=server.url) as client:
        table = Remote(client, "cerberus", {"adventure": "none"})
        url = f"{server.url}/t/{table.id}"
        silent = listening(visitor(), f"{url}/rejoin/{table.tokens['ena']}")
        keen = listening(visitor(), f"{url}/rejoin/{table.tokens['dio']}", "Chime", "Buzz")
        tv = listening(visitor(), f"{url}?tv=1", "Read the story")
        table.play("muse", "as_written")
        scene = table.view()["state"]["scene"]["text"]
    for one in (silent, keen, tv):
        one.catch_up()
    keen.page.wait_for_function("() => heard.notes > 0 && heard.buzzes === 1")
    tv.page.wait_for_function("() => heard.notes > 0 && heard.words.length > 0")
    assert "".join(tv.page.evaluate("heard.words")).split() == scene.split()
    assert silent.page.evaluate("heard") == {"notes": 0, "buzzes": 0, "words": []}
    for name in ("dice", "bark", "lyre", "chime"):
        assert 0.1 < tv.page.evaluate(LOUDEST, name) <= 1, f"{name} is too faint, or clips"
    assert not keen.faults + tv.faults
