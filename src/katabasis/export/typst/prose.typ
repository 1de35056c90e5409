// Markdown that prose.py has parsed. Its text is only ever shown, never evaluated.
#import "look.typ": clay

#let letters(node) = node.text.len() + node.children.map(letters).sum(default: 0)

#let tabulated(node, draw) = {
  let rows = node.children.map(part => part.children).flatten().map(row => row.children)
  let longest = array.zip(..rows).map(column => calc.max(..column.map(letters)))
  // Brief columns take what they need, and wordy ones share the rest.
  let widths = longest.map(most => if most < 22 and most < calc.max(..longest) { auto } else { calc.sqrt(most) * 1fr })
  set text(0.94em)
  let drawn = table(columns: widths, table.header(..rows.first().map(draw)), ..rows.slice(1).flatten().map(draw))
  // Too wide for one column of the page.
  if longest.len() > 4 { place(bottom, float: true, scope: "parent", drawn) } else { block(breakable: letters(node) > 600, drawn) }
}

#let draw(node) = {
  let parts = () => node.children.map(draw)
  let inside = () => node.text + parts().join()
  let ways = (
    heading: () => heading(level: int(node.tag.last()) - 1, inside()),
    paragraph: () => inside() + parbreak(),
    strong: () => strong(inside()),
    em: () => emph(inside()),
    code_inline: () => text(weight: "semibold", node.text),
    softbreak: () => " ",
    hardbreak: linebreak,
    bullet_list: () => list(tight: false, spacing: 0.7em, ..parts()),
    ordered_list: () => enum(tight: false, spacing: 0.7em, ..parts()),
    blockquote: () => pad(left: 1em, emph(inside())),
    table: () => tabulated(node, draw),
  )
  [#ways.at(node.type, default: inside)()]
}

#let prose(blocks) = {
  show "†": set text(clay)
  blocks.map(draw).join()
}
