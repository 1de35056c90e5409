// Two leaves to a page, to be cut apart and handed over one at a time.
#import "look.typ": *
#show: paper.with(data.title)
#set page(margin: 0pt, footer: none)

// A hole in the page, of a width that depends on where it falls.
#let gap(n) = box(width: (2.6 + calc.rem(n * 7, 4)) * 1em, height: 0.65em, place(dy: -0.12em, polygon(
  fill: wash(muted), stroke: (paint: faint, thickness: 0.5pt, join: "round"),
  ..range(9).map(step => (step * 12.5%, 0.07em * calc.rem(step * step + n, 4) + if step in (0, 8) { 0.25em } else { 0em })),
  ..range(9).rev().map(step => (step * 12.5%, 0.95em - 0.07em * calc.rem(step * 3 + n, 4) - if step in (0, 8) { 0.2em } else { 0em })),
)))

#let worn(paragraph) = {
  let pieces = paragraph.split("[…]")
  par(pieces.first() + for piece in pieces.slice(1) { gap(piece.len()) + piece })
}

#let handout(leaf) = pad(x: 16mm, y: 11mm, grid(
  columns: 100%, rows: (auto, 1fr, auto), row-gutter: 4mm,
  meander(height: 4mm),
  pad(x: 8mm, fit("The leaf “" + leaf.id + "”", size: 14pt, align(horizon, {
    set par(justify: true, leading: 0.6em)
    set text(hyphenate: false)
    align(center, eyebrow(data.title, fill: muted, size: 0.7em))
    align(center, text(1.7em, clay, weight: "semibold", leaf.title))
    for paragraph in leaf.text.split(regex("\n\\s*\n")) { worn(paragraph) }
  }))),
  meander(height: 4mm),
))

#for pair in data.leaves.chunks(2) {
  page({
    place(horizon, line(length: 100%, stroke: (paint: muted, thickness: 0.3pt, dash: "dashed")))
    grid(rows: (1fr, 1fr), columns: 100%, ..pair.map(handout))
  })
}
