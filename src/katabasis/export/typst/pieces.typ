// The Long Watch's board, head cards and tokens.
#import "look.typ": *
#import "cards.typ": act-colours, back, framed, goals, numerals

#let head-card(head) = {
  let colour = hues.at(head.hue)
  let score(name, use) = stack(
    spacing: 1.4mm,
    [#eyebrow(name, fill: colour, size: 8.5pt) #h(1fr) #text(8pt, muted, use)],
    track(range(1, data.highest + 1), 84.8mm / data.highest, colour: colour, marked: (data.start.at(name),)),
  )
  let front = framed(colour, grid(
    columns: 100%, rows: (auto, auto, 1fr, auto, auto), row-gutter: 2.2mm,
    grid(
      columns: (auto, 1fr), column-gutter: 3mm, align: horizon, emblem(head.power, 12mm, fill: colour),
      stack(spacing: 2mm, text(20pt, colour, weight: "semibold", head.name), emph(head.about)),
    ),
    meander(height: 2.5mm, fill: colour),
    fit(head.name, size: 11pt)[
      #eyebrow(head.power, fill: colour, size: 0.9em) #head.effect \
      #text(0.82em, muted)[Costs 1 Psyche (you need 2). Once an act, and once in the Finale.]
    ],
    score("psyche", "the most dice that you can have ready"),
    score("ego")[Dominate with #data.dominating or more],
  ))
  (front, back(colour, head.name, head.about, badge: head.power))
}

#let token(colour, top, name) = box(width: 14mm, height: 14mm, stroke: 0.3pt + muted, align(center + horizon, stack(
  spacing: 1.3mm, top, text(6.5pt, colour, weight: "bold", name),
)))
#let counter-of(name, look, value) = token(look.colour, stack(
  dir: ltr, spacing: 0.6mm, emblem(look.emblem, 5.5mm, fill: look.colour), text(13pt, look.colour, weight: "bold", str(value)),
), capital(name))
#let marker(name, badge, colour) = token(colour, emblem(badge, 7mm, fill: colour), name)

#let tokens-of(head) = {
  let kinds = goals.pairs().slice(0, 3) + (("influence", (emblem: "muse", colour: glaze)),)
  let own = (
    Psyche: head.power, Ego: head.power, Back: "people", Challenge: "undo", Dominate: "cerberus", Power: head.power,
  )
  grid(
    columns: 2,
    ..own.pairs().map(((name, badge)) => marker(name, badge, hues.at(head.hue))),
    ..kinds.map(((name, look)) => (1, 1, 1, 1, 5, 10).map(value => counter-of(name, look, value))).flatten(),
  )
}

#let tokens = page(margin: 0pt, footer: none, align(center + horizon, {
  let shared = (Stamina: "cerberus", Foe: "heroes", Scene: "watch", Introducer: "book", Call: "terror")
  let spares = (("obey",) * 3 + ("spare", "devour") * 2).map(goal => counter-of(goal, goals.at(goal), 5))
  [#eyebrow("Tokens", size: 10pt) #h(2mm) Cut the top row, and one double column for each head.]
  v(3mm, weak: true)
  stack(
    grid(columns: 12, ..shared.pairs().map(pair => marker(..pair, clay)), ..spares),
    grid(columns: data.heads.len(), ..data.heads.map(tokens-of)),
  )
}))

#let board = page(margin: (x: 12mm, y: 14mm), footer: none, {
  let label(name, words) = block(below: 2mm)[#eyebrow(name, size: 11pt) #h(2mm) #text(muted, words)]
  let (normal, gentle) = (data.stamina.normal, data.stamina.gentle)
  banner("The Gate", under: "Lay this in the middle of the table.")
  v(1fr)
  label("The dog’s Stamina")[Start at #normal, or #gentle for a gentle game, and never heal above that. At 0 everyone loses.]
  track(range(gentle + 1), calc.min(24mm, 186mm / (gentle + 1)), marked: (normal, gentle))
  v(1fr)
  grid(
    columns: (auto, 1fr), column-gutter: 8mm,
    { label("The foe’s Stamina", none); track(range(1, 7), 17mm, colour: muted) },
    {
      label("Opposition", none)
      let counts = range(2, data.heads.len() + 1)
      table(
        columns: (auto,) + (1fr,) * counts.len(), align: (x, _) => if x == 0 { left } else { center },
        [Heads], ..counts.map(str), [Extra hits], ..counts.map(count => if count > 3 { "+" } + str(count - 3)),
        [Rally dice], ..counts.map(count => str(calc.max(count - 3, 0))),
      )
      v(2mm, weak: true)
      [The dog’s *Dynamic* is *#data.dynamic*: a hit is #data.dynamic or less.]
    },
  )
  v(1fr)
  label("The night", "Turn up an Order as each act opens, and judge it as the act ends.")
  grid(
    columns: 4, column-gutter: 1fr, row-gutter: 1.8mm, align: center,
    ..act-colours.map(colour => track((1, 2, 3), 17.5mm, colour: colour)),
    box(width: 17.5mm, height: 17.5mm, stroke: 0.5pt + glaze, align(horizon, emblem("lion", 10mm, fill: glaze))),
    ..data.acts.map(emph),
  )
  v(1fr)
  label("The piles", "A mission that is won goes on the goal that finished it. Discard a failed trial.")
  grid(columns: (1fr,) * 3, column-gutter: 2mm, ..goals.pairs().slice(0, 3).map(((name, look)) => boxed(
    colour: look.colour, height: 3.5in, radius: 3mm,
    align(center + horizon, stack(spacing: 5mm, emblem(look.emblem, 18mm, fill: look.colour), eyebrow(name, fill: look.colour, size: 16pt))),
  )))
})
