// The faces and backs of The Long Watch's poker cards.
#import "look.typ": *

#let goals = (
  obey: (emblem: "obey", colour: hues.at(4)),
  spare: (emblem: "spare", colour: hues.at(3)),
  devour: (emblem: "devour", colour: rgb("#a52e1c")),
  defy: (emblem: "defy", colour: hues.at(2)),
)
#let act-colours = (clay, rgb("#34508c"), hues.at(2))
#let numerals = ("I", "II", "III")

// The white border hides a printer's drift and a wandering blade.
#let framed(colour, body, border: 3mm) = pad(border, block(
  width: 100%, height: 100%, inset: 2.2mm, radius: 2.2mm, stroke: 0.8pt + colour, body,
))

#let face(card, colour, label, badge, body) = framed(colour, grid(
  rows: (auto, auto, 1fr), columns: 100%, row-gutter: (1.2mm, 2.2mm),
  grid(columns: (1fr, auto), align: horizon, eyebrow(label, fill: colour, size: 7pt), emblem(badge, 4mm, fill: colour)),
  if card.at("picture", default: none) == none { meander(height: 2.5mm, fill: colour) } else {
    align(center, image(bytes(card.picture), width: if card.kind in ("desire", "ending") { 100% } else { 68% }))
  },
  fit("The " + card.kind + " “" + card.id + "”", size: 10pt, {
    set par(leading: 0.45em, spacing: 0.75em)
    align(center, text(1.35em, weight: "semibold", card.title))
    body
  }),
))

#let back(colour, title, under, badge: none, veiled: false) = framed(colour, border: 5mm, align(center, {
  // A pattern stops the front from showing through thin paper.
  if veiled { place(horizon, stack(spacing: 0.5mm, ..(meander(height: 5mm, fill: colour.lighten(78%)),) * 12)) }
  place(top, meander(fill: colour))
  place(bottom, meander(fill: colour))
  let plate = block.with(fill: white, outset: (x: 2.5mm, y: 1.8mm), radius: 1.5mm)
  align(horizon, stack(
    spacing: 5mm,
    plate(eyebrow("The Long Watch", fill: colour, size: 8pt)),
    if badge == none { hound(30mm, fill: colour) } else {
      circle(radius: 15mm, stroke: 1pt + colour, fill: white, inset: 0pt, emblem(badge, 17mm, fill: colour))
    },
    plate(stack(spacing: 2.4mm, text(17pt, colour, weight: "semibold", title), text(10pt, colour, emph(under)))),
  ))
}))

#let strip(goal, body) = {
  let look = goals.at(goal)
  block(width: 100%, spacing: 0.35em, inset: 0.45em, radius: 1.2mm, fill: wash(look.colour), grid(
    columns: (auto, 1fr), column-gutter: 0.5em, align: horizon, emblem(look.emblem, 5.2mm, fill: look.colour), body,
  ))
}
#let named(goal) = eyebrow(goal, fill: goals.at(goal).colour, size: 0.85em)
#let rule(label, words) = par(text(0.88em)[#eyebrow(label, size: 0.9em) #words])

#let opposition(card, colour) = {
  let (name, figures) = if card.foe != none {
    (card.foe.name, ((card.foe.psyche, "Psyche"), (card.foe.dynamic, "Dynamic"), (card.foe.stamina, "Stamina")))
  } else {
    ("Trial of " + capital(card.trial.score), ((card.trial.hits, if card.trial.hits == 1 { "hit in one round" } else { "hits in one round" }),))
  }
  block(width: 100%, spacing: 0.55em, inset: (y: 0.45em), stroke: (y: 0.4pt + colour), align(center, stack(
    spacing: 0.45em,
    text(0.95em, colour, weight: "bold", name),
    figures.map(((figure, word)) => [#text(1.25em, weight: "bold", str(figure))~#text(0.78em, word)]).join(h(0.6em)),
  )))
}

#let scene(card, colour, gap: 0em) = {
  v(1fr)
  align(center, par(emph(text(0.95em, card.scene))))
  v(gap) + v(1.3fr)
  opposition(card, colour)
  for goal in goals.keys().filter(goal => card.at(goal, default: none) != none) {
    strip(goal, text(0.9em)[#named(goal) #card.at(goal).plan])
  }
}

#let told(words) = { v(1fr); align(center, par(emph(words))); v(1fr) }
#let act-back(card, title) = (act-colours.at(card.act - 1), title, data.acts.at(card.act - 1))

#let mission(card) = {
  let (colour, act) = (act-colours.at(card.act - 1), data.acts.at(card.act - 1))
  (face(card, colour, act, if card.foe == none { "surefoot" } else { "heroes" }, scene(card, colour)), back(colour, ..act.split(": ")))
}

#let order(card) = {
  let colour = act-colours.at(card.act - 1)
  let body = {
    told(card.text)
    strip("obey", strong[End at least #if card.scenes == 1 [1 scene] else [#card.scenes scenes] of this act in Obey.])
    v(0.3em)
    rule("Met")[Heal #data.heals Stamina. #text(muted, emph(card.met))]
    rule("Missed")[Each head gains 1 Ego. #text(muted, emph(card.missed))]
  }
  (face(card, colour, "Order · Act " + numerals.at(card.act - 1), "obey", body), back(..act-back(card, "Order"), badge: "obey"))
}

#let desire(card) = {
  let body = {
    told(card.text)
    for (goal, worth) in card.ranking.zip(data.worth) {
      strip(goal)[#named(goal) #h(1fr) #text(1.3em, weight: "bold", str(worth)) a bone]
    }
  }
  (face(card, hues.at(6), "Your secret Desire", "sight", body), back(hues.at(6), "Desire", "Show nobody", badge: "sight", veiled: true))
}

#let finale(card) = {
  let twist = if card.twist != none { data.twists.at(card.twist) }
  let twisted = if twist != none {
    block(width: 100%, spacing: 0.35em, inset: 0.45em, radius: 1.2mm, stroke: 0.6pt + glaze, rule(twist.title, twist.rule))
  }
  let body = v(0.7em) + scene(card, glaze, gap: 0.5em) + twisted + align(center, text(0.75em)[The last blow: everyone takes #data.felling more bones.])
  // It lies on this side all night.
  let omens = {
    v(0.7em) + v(1fr)
    for (numeral, omen) in numerals.zip(card.omens) { rule("Act " + numeral, emph(omen)) }
    v(0.5em) + v(1fr)
    opposition(card, glaze)
    twisted
    if twist != none { align(center, text(0.8em, twist.counsel)) }
  }
  (face(card, glaze, "Finale", "lion", body), face(card + (title: "At dawn"), glaze, "Finale · Omens", "watch", omens))
}

#let ending(card) = {
  let when = (
    obey: "Obey wins the Finale",
    spare: "Defy wins; Spare pile taller",
    devour: "Defy wins; Devour pile taller",
    defeat: "Stamina falls to 0",
  ).at(card.when)
  let look = goals.at(card.when, default: (emblem: "cerberus", colour: muted))
  let body = { v(0.5fr); align(center, emblem(look.emblem, 12mm, fill: look.colour)); told(card.text) }
  (face(card, look.colour, "Ending", "watch", body), back(muted, "Ending", when, badge: "watch"))
}

#let collar(card) = {
  let ring = box(width: 30mm, height: 30mm, {
    place(center + horizon, circle(radius: 12.5mm, stroke: 4mm + clay))
    for stud in range(14) {
      let angle = stud * 360deg / 14
      place(center + horizon, dx: 12.5mm * calc.sin(angle), dy: 12.5mm * calc.cos(angle), circle(radius: 0.9mm, fill: white))
    }
    place(center + horizon, text(22pt, clay, weight: "bold")[×2])
  })
  let side = face(card + (title: "The Collar"), clay, "The leader", "cerberus", {
    v(1fr); align(center, ring); v(1fr)
    rule("Call")[a goal, or hand this on, once.]
    rule("Roll")[your bid doubled.]
    rule("Gain")[1 Ego or Psyche if your side wins; otherwise lose 1.]
  })
  (side, side)
}

#let both-sides(card) = (mission: mission, order: order, desire: desire, finale: finale, ending: ending, collar: collar).at(card.kind)(card)
