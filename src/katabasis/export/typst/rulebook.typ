#import "look.typ": *
#import "prose.typ": prose
#import "secrets.typ": secrets
#show: paper.with("Cerberus")

#let blank = box(width: 1fr, height: 1.2em, stroke: (bottom: 0.4pt + faint))

#let sheet(what, colour, badge, name, about, body) = boxed(colour: colour, height: 100%, inset: 5mm, radius: 3mm, fit(what, size: 11pt, {
  grid(
    columns: (auto, 1fr), column-gutter: 4mm, align: horizon, badge,
    stack(spacing: 2.5mm, text(2.1em, colour, weight: "semibold", name), emph(about)),
  )
  meander(fill: colour)
  body
  block(height: 1fr, layout(room => stack(..range(int(calc.min(room.height, 140mm) / 7mm)).map(_ => block(
    width: 100%, height: 7mm, stroke: (bottom: 0.4pt + faint),
  )))))
}))

#let score(name, use, colour, numbers, marked) = block(above: 1.1em, stack(
  spacing: 1.8mm,
  [#eyebrow(name, fill: colour, size: 1em) #h(2mm) #text(0.9em, muted, use)],
  ..numbers.chunks(14).map(row => track(row, if numbers.len() > 14 { 10mm } else { 12mm }, colour: colour, marked: marked)),
))

#let head-sheet(head, hue) = {
  let (colour, badge) = (hues.at(hue), if head.emblem == none { head.powers.first() } else { head.emblem })
  sheet("The head “" + head.id + "”", colour, emblem(badge, 16mm, fill: colour), head.name, head.about, {
    score("Psyche", "Your dice for every roll that you lead.", colour, range(1, 15), (data.start,))
    score("Ego", [With #data.dominating or more you may Dominate: every head rolls Ego against 4.], colour, range(1, 15), (data.start,))
    for power in head.powers [#eyebrow(power, fill: colour, size: 1em) #h(1mm) #data.powers.at(power) \ ]
    if head.powers == () [#eyebrow("Power", fill: colour, size: 1em) #blank \ ]
    text(0.9em, muted)[Only the active head uses its power. Pay 1 Psyche before you roll; you need 2.]
    par[*After a roll that you led,* add 1 to Psyche or Ego if you won, and take 1 from either if you lost.]
    eyebrow("Grudges and debts", fill: colour)
  })
}

#let body-sheet(monster) = {
  let badge = if monster.id == "cerberus" { hound(16mm) } else { emblem("maul", 16mm) }
  sheet("The monster “" + monster.id + "”", clay, badge, monster.name, monster.about, {
    score("Dynamic", "The target for strength, agility and combat.", clay, range(1, 10), (monster.dynamic,))
    score("Stamina", "Health, and the target against heat, cold, poison and drowning.", clay, range(if monster.stamina == none { 13 } else { monster.stamina } + 1), (monster.stamina,))
    par[All dice are d10s, and each die *at or under* the target is a success. Cunning and talk use 4. The loser of a combat round loses 1 Stamina, and at 0 is beaten.]
    eyebrow("Orders, clues and things swallowed")
  })
}

#cover("Cerberus")[Three heads, one body, and a gate to guard]
#v(3mm)
#columns(2, gutter: 7mm, text(0.94em, prose(data.rules)))

#pagebreak()
#banner("Bestiary", under: "The chance is that of one fresh head winning alone, with no powers.")
#breaking(35mm, table(
  columns: (1fr,) + (auto,) * 5, align: (x, _) => horizon + if x == 0 { left } else { center }, inset: (x: 0.3em, y: 0.42em),
  table.header[Foe][Psyche][Dynamic][Stamina][Terror][Chance],
  ..data.foes.map(foe => (
    [#strong(foe.name) #h(0.3em) #text(0.85em, muted, emph(foe.about.split().join(" ")))],
    ..(foe.psyche, foe.dynamic, foe.stamina).map(str), foe.terror, foe.chance,
  )).flatten(),
))

#secrets()

#let sheets-of(monster) = monster.heads.enumerate(start: 1).map(((hue, head)) => head-sheet(head, hue)) + (body-sheet(monster),)
#let spares = (
  head-sheet((id: "blank", name: blank, about: "A head for any other monster.", emblem: "serpent", powers: ()), 0),
  body-sheet((id: "blank", name: blank, about: "A body for any other monster.", dynamic: none, stamina: none)),
)
#for pair in (data.monsters.map(sheets-of).flatten() + spares).chunks(2) {
  page(grid(rows: (1fr, 1fr), columns: 100%, row-gutter: 8mm, ..pair))
}
