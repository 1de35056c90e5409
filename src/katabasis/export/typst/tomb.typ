#import "look.typ": *
#import "map.typ": *
#let (tomb, plan) = (data.tomb, data.plan)
#show: paper.with(tomb.title)

#let palette = (line: glaze, stone: rgb("#efe8dd"), gilded: rgb("#f0d489"), black: muted, door: white, sealed: clay)
#let numbered(number, radius) = box(circle(
  radius: radius, fill: clay, inset: 0pt, align(center + horizon, text(1.4 * radius, white, weight: "bold", str(number))),
))

// The middle of a room, or the nearest place to it that has no furniture.
#let clear-spot(sight) = {
  let (x, y) = (sight.box.x + sight.box.width / 2, sight.box.y + sight.box.height / 2)
  let clear((x, y)) = sight.fixtures.all(one => (
    calc.abs(one.x + one.width / 2 - x) > one.width / 2 + 0.55 or calc.abs(one.y + one.height / 2 - y) > one.height / 2 + 0.55
  ))
  (((x, y), (x, y - 0.5), (x - 0.6, y), (x, y + 0.5), (x + 0.6, y)).filter(clear) + ((x, y),)).first()
}

#let gm-map(unit) = block(width: plan.width * unit, height: plan.height * unit, {
  for area in plan.corridors + plan.rooms {
    for step in range(1, 4) { spread(unit, area, grow: 0.1 + 0.1 * step, radius: 0.1 * step * unit, stroke: 0.3pt + faint) }
  }
  for area in plan.corridors + plan.rooms {
    spread(unit, area, fill: white)
    for x in range(area.x, area.x + area.width + 1) { run(unit, ((x, area.y), (x, area.y + area.height)), 0.3pt + faint) }
    for y in range(area.y, area.y + area.height + 1) { run(unit, ((area.x, y), (area.x + area.width, y)), 0.3pt + faint) }
  }
  furniture(plan, unit, palette)
  walls(plan, unit, palette)
  for (number, room) in tomb.rooms.enumerate(start: 1) {
    let (x, y) = clear-spot(room.sight)
    at(unit, x - 0.45, y - 0.45, numbered(number, 0.45 * unit))
    for trap in room.triggers.map(trigger => trigger.trap).filter(trap => trap != none) {
      spread(unit, trap, grow: -0.15, stroke: 0.8pt + clay, align(center + horizon, text(0.6 * unit, clay, weight: "bold")[T]))
    }
  }
})

#let swatch(fill) = box(width: 4mm, height: 1.6mm, baseline: -0.2mm, fill: fill, stroke: 0.6pt + glaze)
#let legend = text(8.5pt, muted, (
  [North is up], [1 square is #data.feet feet], [#swatch(palette.door) door], [#swatch(palette.sealed) sealed], [#text(clay)[*T*] trap],
).join(h(4mm)))

#let aloud(words) = block(
  width: 100%, spacing: 0.7em, inset: (left: 0.7em, y: 0.15em), stroke: (left: 1.5pt + clay), emph(words),
)
#let priced(name) = name.replace("{coins} ", "")

#let happening(trigger) = {
  let spoken(words) = if words != "" [ #text(muted, emph(words))]
  [#strong(trigger.label + ".") #trigger.rule#spoken(trigger.read)]
  if trigger.otherwise != "" [ Otherwise:#spoken(trigger.otherwise)]
}

#let keyed(number, room) = {
  heading[#box(baseline: 0.9mm, numbered(number, 2.3mm)) #room.name]
  aloud(room.sight.read)
  par[#room.secrets #text(clay, strong(room.warning))]
  list(tight: false, spacing: 0.6em, ..room.triggers.map(happening))
}

#let treasure(loot) = {
  [#strong(priced(loot.name) + ".") #loot.text]
  if loot.days != "" [ After #loot.days days: #loot.faded]
  if loot.spells != () [ Pick two: #loot.spells.join(", ").]
  if loot.curses != () [ Choose its secret curse: #enum(..loot.curses)]
}

#breaking(50mm, {
  banner(tomb.title, under: "For the GM’s eyes. Read the italics aloud.", badge: emblem("heroes", 15mm))
  align(center, {
    gm-map(calc.min(180mm / plan.width, (if data.paper == "a4" { 128mm } else { 116mm }) / plan.height))
    v(1mm, weak: true)
    legend
  })
  v(2mm)
  set par(spacing: 0.7em)
  set text(10.25pt)
  columns(2, gutter: 6mm, {
    par(tomb.about)
    aloud(tomb.hook)
    [= Monsters]
    for monster in tomb.monsters { par[#strong(monster.name), #monster.hp hp#if monster.hp_per_level > 0 [ (+#monster.hp_per_level a level)]. #monster.line] }
    [= Treasure]
    for loot in tomb.loot.filter(loot => loot.text != "") { block(spacing: 0.7em, treasure(loot)) }
  })
  pagebreak(weak: true)
  columns(2, gutter: 6mm, for (number, room) in tomb.rooms.enumerate(start: 1) { keyed(number, room) })
})
