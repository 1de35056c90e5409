// Attic pottery for a home printer: glaze and clay as lines on white, with no flooded grounds.

#let data = json(bytes(sys.inputs.data))

#let glaze = rgb("#16110e")
#let clay = rgb("#b9582a")
#let muted = rgb("#66564a")
#let faint = rgb("#cdbfb2")
// The screen's hues, darkened for paper.
#let hues = ("#16110e", "#b8481a", "#6b4199", "#1c716c", "#8d6708", "#48752b", "#a83a66").map(rgb)
#let wash(colour) = colour.lighten(91%)

#let drawing(name) = read("/web/static/" + name + ".svg")
#let sprites = ("/web/static/emblems.svg", "/web/games/watch/static/signs.svg", "/web/games/cerberus/static/tokens.svg").map(path => read(path))

#let emblem(name, size, fill: clay) = {
  let paint = "'" + fill.to-hex() + "'"
  let used = "<use href='#" + name + "' fill=" + paint + " color=" + paint + "/></svg>"
  let sheet = sprites.find(sheet => "id=\"" + name + "\"" in sheet)
  let svg = sheet.replace("<svg ", "<svg viewBox='0 0 48 48' ").replace("</svg>", used)
  box(image(bytes(svg), width: size))
}

// Given a `fill`, he is in that one ink.
#let hound(size, fill: none) = {
  let svg = drawing("hound")
  if fill != none { svg = svg.replace(regex("#(e08547|f3e7d0|9c3f1c)"), "#fff").replace("#16110e", fill.to-hex()) }
  box(image(bytes(svg), width: size))
}

#let meander(height: 3.2mm, fill: clay) = layout(room => {
  let count = calc.round(room.width / height)
  let key = drawing("meander").replace("#b9582a", fill.to-hex())
  let keys = range(int(count)).map(n => key.replace(
    "<svg ", "<svg overflow='visible' width='14' height='14' x='" + str(14 * n) + "' ",
  ))
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + str(14 * count) + " 14'>" + keys.join()
  block(image(bytes(svg + "</svg>"), width: room.width))
})

#let capital(word) = upper(word.first()) + word.clusters().slice(1).join()
#let eyebrow(words, fill: clay, size: 0.78em) = text(size, fill, weight: "bold", tracking: 0.07em, upper(words))

// A word wider than `width` may break anywhere.
#let breaking(width, body) = {
  show regex("[^ \n]{9,}"): word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  body
}

// `body` fills the space at the largest size that fits. typeset.py turns the panic into a refusal.
#let fit(name, body, size: 9.5pt, least: 6pt, flow: 1, gutter: 6mm) = layout(room => {
  let width = (room.width - (flow - 1) * gutter) / flow
  let at(size) = text(size, breaking(0.6 * width, body))
  // Columns end raggedly, so each is allowed a few spare lines.
  let height = flow * room.height - (flow - 1) * 14mm
  let steps = range(int((size - least) / 0.25pt) + 1).map(step => size - step * 0.25pt)
  let found = steps.find(size => measure(at(size), width: width).height <= height)
  if found == none { panic("overfull: " + name + ";") }
  block(width: 100%, height: room.height, if flow == 1 { at(found) } else { columns(flow, gutter: gutter, at(found)) })
})

#let banner(title, under: none, badge: hound(19mm)) = block(below: 4mm, {
  grid(
    columns: (auto, 1fr), column-gutter: 4mm, align: horizon,
    badge,
    stack(spacing: 2.6mm, text(24pt, weight: "semibold", tracking: 0.04em, upper(title)), text(10.5pt, muted, emph(under))),
  )
  v(2.5mm, weak: true)
  meander()
})

#let cover(title, under) = align(center, {
  meander(height: 5mm)
  v(5mm)
  hound(52mm)
  v(7mm, weak: true)
  text(36pt, weight: "semibold", tracking: 0.06em, upper(title))
  v(5mm, weak: true)
  text(13pt, muted, emph(under))
  v(3mm)
  meander(height: 5mm)
})

#let boxed(body, colour: clay, ..rest) = block(
  width: 100%, inset: 0.7em, radius: 1.5mm, stroke: 0.6pt + colour, ..rest, body,
)

// Numbered squares for a marker to stand on; the `marked` ones are ringed.
#let track(numbers, side, colour: clay, marked: ()) = stack(dir: ltr, ..numbers.map(number => {
  let figure = text(side * 0.4, colour, weight: "semibold", str(number))
  let ring = circle(radius: side * 0.37, stroke: 0.9pt + colour, fill: wash(colour), inset: 0pt, figure)
  box(width: side, height: side, stroke: 0.5pt + colour, align(center + horizon, if number in marked { ring } else { figure }))
}))

#let paper(title, body) = {
  set document(title: title, author: "Katabasis")
  set text(10pt, glaze, font: "Libertinus Serif", lang: "en", region: "GB")
  set par(leading: 0.55em, spacing: 0.9em)
  set page(
    paper: (a4: "a4", letter: "us-letter").at(data.paper),
    margin: (x: 15mm, top: 14mm, bottom: 17mm),
    footer: context text(8pt, muted)[Katabasis #h(1fr) #counter(page).display()],
  )
  show heading: set text(clay, weight: "semibold")
  show heading: set block(above: 1.1em, below: 0.55em)
  show heading.where(level: 1): set text(1.05em)
  set list(marker: text(clay)[•], body-indent: 0.4em)
  set enum(numbering: n => text(clay, weight: "bold")[#n.], body-indent: 0.4em)
  set table(
    inset: (x: 0.4em, y: 0.45em),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + clay } else { 0.3pt + faint }),
  )
  set table.cell(breakable: false)
  show table.cell.where(y: 0): set text(clay, weight: "bold")
  body
}
