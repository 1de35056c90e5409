// A chronicle as an A5 book, from the passages of export/book.
#import "look.typ": clay, data, emblem, eyebrow, faint, glaze, hound, hues, meander, muted, wash

#set document(title: data.title, author: "Katabasis")
#set text(10.5pt, glaze, font: "Libertinus Serif", lang: "en", region: "GB")
#set par(leading: 0.6em, spacing: 0.85em)
#set page(paper: "a5", margin: (x: 18mm, top: 18mm, bottom: 21mm))
#show regex("[^\s]{28,}"): word => word.text.clusters().map(box).join()

#let ink(one) = if one.hue == 0 { clay } else { hues.at(one.hue) }
#let paragraphs(words) = words.split(regex("\n\s*\n")).map(par).join()
#let first-part = data.passages.position(one => one.kind == "part")

#page(fill: rgb("#e08547"), margin: 14mm, align(center, {
  meander(height: 6mm, fill: glaze)
  v(1fr)
  hound(68mm)
  v(9mm)
  text(if data.title.len() > 40 { 17pt } else { 27pt }, weight: "semibold", tracking: 0.05em, upper(data.title))
  v(5mm, weak: true)
  text(13pt, emph(if data.title == data.game [A chronicle] else [A chronicle of #data.game]))
  v(1.2fr)
  eyebrow(data.begun, fill: glaze, size: 9pt)
  v(2mm)
  meander(height: 6mm, fill: glaze)
}))

#set page(footer: context align(center, text(8.5pt, muted, counter(page).display())))

#let person(one, name, note, body) = block(above: 1.2em, breakable: body.len() > 600, grid(
  columns: (9mm, 1fr), column-gutter: 3mm,
  if one.emblem != "" { emblem(one.emblem, 9mm, fill: ink(one)) },
  {
    text(12pt, ink(one), weight: "semibold", name)
    if note != "" { block(above: 0.55em, text(9pt, muted, note)) }
    if body != "" { block(above: 0.65em, paragraphs(body)) }
  },
))

#show heading: set text(clay, weight: "semibold")
#show heading.where(level: 1): none
#show heading.where(level: 2): it => block(above: 1.9em, below: 0.9em, sticky: true, width: 100%, align(center, text(13.5pt, it.body)))
#show heading.where(level: 3): it => block(above: 1.4em, below: 0.7em, sticky: true, text(11pt, smallcaps(it.body)))

#let ways = (
  part: one => {
    pagebreak(weak: true)
    heading(level: 1, one.title + ": " + one.text)
    block(width: 100%, inset: (top: 14mm), below: 9mm, align(center, {
      eyebrow(one.title, size: 10pt)
      block(above: 4mm, below: 5mm, text(22pt, weight: "semibold", one.text))
      meander()
    }))
  },
  chapter: one => heading(level: 2, one.text),
  scene: one => heading(level: 3, one.text),
  picture: one => block(width: 100%, sticky: true, align(center, image(bytes(data.pictures.at(one.text)), width: 72%))),
  prose: one => {
    set par(justify: true)
    paragraphs(one.text)
  },
  speech: one => pad(left: 1.2em)[#text(ink(one), weight: "semibold", smallcaps(one.title))#h(0.5em)“#one.text”],
  aside: one => pad(x: 1.2em, text(muted, emph(one.text))),
  secret: one => block(width: 100%, inset: 0.8em, radius: 1.5mm, stroke: (paint: faint, dash: "dashed"), {
    block(below: 0.6em, sticky: true, eyebrow(one.title, fill: muted, size: 0.7em))
    paragraphs(one.text)
  }),
  moment: one => block(
    width: 100%, inset: 0.7em, fill: wash(ink(one)), stroke: (left: 1.5pt + ink(one)), breakable: false,
    text(ink(one), weight: "semibold", one.text),
  ),
  end: one => block(width: 100%, above: 2.2em, below: 1.4em, breakable: false, sticky: true, align(center, {
    meander()
    eyebrow(one.title)
    block(above: 0.8em, text(18pt, weight: "semibold", one.text))
    emph(one.note)
  })),
  epilogue: one => person(one, one.title, one.note, one.text),
)

#let tell(passages) = for one in passages { ways.at(one.kind)(one) }

#align(center, eyebrow("The players", size: 11pt))
#meander()
#for one in data.cast { person(one, one.title, one.player, one.about) }
#if first-part != none {
  v(6mm)
  outline(title: none, depth: 1)
  v(4mm)
}
// A few words before the first part would be lost on a page of their own.
#let preface = if first-part != none and first-part <= 7 { first-part } else { 0 }
#tell(data.passages.slice(0, preface))
#v(1fr)
#align(center, text(9pt, muted, emph(
  if data.whose == "" [This book holds what the whole table knows.] else [#data.whose’s copy, with its secrets.],
)))
#pagebreak()

#tell(data.passages.slice(preface))
#block(width: 100%, above: 2.5em, align(center, eyebrow(if data.over { "The end" } else { "To be continued" })))
