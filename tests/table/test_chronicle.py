from html import escape

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from katabasis.engine.blanks import tidy
from katabasis.export.chronicle import as_text


@given(st.text('ab1 .)#*_-+=`<>[]()!&;|~\\"Κ🐕', min_size=1).map(tidy).filter(bool))
@example("1. <script>alert(1)</script> **bold** [link](x) &amp;")
def test_a_typed_line_stays_text_in_markdown(line):
    html = MarkdownIt().enable(["table", "strikethrough"]).render(as_text(line))
    assert html == f"<p>{escape(line)}</p>\n"
