// Cards laid out to be printed on both sides, turned on the long edge, and cut.
#import "look.typ": muted

// A cross at every corner, so that each strip keeps its guides after the first cut.
#let guides(width, height) = for (x, y) in ((0pt, 0pt), (width, 0pt), (0pt, height), (width, height)) {
  let (arm, stroke) = (2.5mm, 0.3pt + muted)
  place(line(start: (x - arm, y), end: (x + arm, y), stroke: stroke))
  place(line(start: (x, y - arm), end: (x, y + arm), stroke: stroke))
}

// `cards` are pairs of a front and a back. Backs have no guides, which would mark them.
#let sheets(cards, width: 2.5in, height: 3.5in, across: 3, down: 3) = {
  set page(margin: 0pt, footer: none)
  let sheet(faces, turned) = page(place(center + horizon, block(width: across * width, height: down * height, {
    for (n, face) in faces.enumerate() {
      let column = calc.rem(n, across)
      if turned { column = across - 1 - column }
      place(top + left, dx: column * width, dy: calc.quo(n, across) * height, block(width: width, height: height, {
        if not turned { guides(width, height) }
        face
      }))
    }
  })))
  for batch in cards.chunks(across * down) {
    sheet(batch.map(array.first), false)
    sheet(batch.map(array.last), true)
  }
}
