from katabasis.export import typeset


def test_a_line_of_hebrew_or_arabic_is_isolated_with_the_latin_name_inside_it(monkeypatch):
    monkeypatch.setattr(typeset.typst, "compile", lambda source, sys_inputs, **_: sys_inputs["data"])
    lines = ["“בא Eurydice, והביא!”", "Zoë says שלום", "جاء Orpheus."]
    sent = typeset.json.loads(typeset.typeset("watch", {"cards": [{"scene": "\n".join(lines)}]}))
    expected = [f"\u2067{lines[0]}\u2069", lines[1], f"\u2067{lines[2]}\u2069"]
    assert sent["cards"][0]["scene"].split("\n") == expected
