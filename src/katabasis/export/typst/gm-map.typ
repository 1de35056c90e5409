// The GM's map of one floor, in ink.
#import "look.typ": *
#import "map.typ": *

#let palette = (
  line: glaze, stone: rgb("#efe8dd"), gilded: rgb("#f0d489"), black: muted, door: white, sealed: clay, column: muted,
  water: rgb("#1c716c30"),
)
#let numbered(number, radius) = box(circle(radius: radius, fill: clay, inset: 0pt, place(center + horizon, box(
  width: 3 * radius, align(center, text((if number > 99 { 1.05 } else { 1.4 }) * radius, white, weight: "bold", str(number))),
))))
#let secret-mark(radius) = box(circle(
  radius: radius, fill: white, stroke: 0.6pt + hues.at(2), inset: 0pt,
  place(center + horizon, text(1.7 * radius, hues.at(2), weight: "bold")[S]),
))

// The middle of a room, or the nearest place to it that has no furniture.
#let clear-spot(sight) = {
  let (x, y) = (sight.box.x + sight.box.width / 2, sight.box.y + sight.box.height / 2)
  let solid = sight.fixtures.filter(one => one.kind != "water") + sight.stairs.map(one => one + (width: 1, height: 1))
  let clear((x, y)) = solid.all(one => (
    calc.abs(one.x + one.width / 2 - x) > one.width / 2 + 0.55 or calc.abs(one.y + one.height / 2 - y) > one.height / 2 + 0.55
  ))
  (((x, y), (x, y - 0.5), (x - 0.6, y), (x, y + 0.5), (x + 0.6, y)).filter(clear) + ((x, y),)).first()
}

// `reach` is how much of a line across the area is floor, given how far out it lies, from -1 to 1.
#let ruled(unit, area, reach) = {
  let (east, south) = (area.width / 2, area.height / 2)
  for x in range(area.width + 1) {
    let half = south * reach(x / east - 1)
    run(unit, (-half, half).map(y => (area.x + x, area.y + south + y)), 0.3pt + faint)
  }
  for y in range(area.height + 1) {
    let half = east * reach(y / south - 1)
    run(unit, (-half, half).map(x => (area.x + east + x, area.y + y)), 0.3pt + faint)
  }
}

#let ground(plan, unit) = {
  for step in range(1, 4) {
    let style = (grow: 0.1 + 0.1 * step, stroke: 0.3pt + faint)
    for area in plan.areas { spread(unit, area, radius: 0.1 * step * unit, ..style) }
    for area in plan.discs { oval(unit, area, ..style) }
  }
  for area in plan.discs {
    oval(unit, area, fill: white)
    ruled(unit, area, out => calc.sqrt(calc.max(0, 1 - out * out)))
  }
  for area in plan.areas {
    spread(unit, area, fill: white)
    ruled(unit, area, out => 1)
  }
}

#let marks(plan, rooms, unit) = {
  let (radius, small) = (calc.max(0.45 * unit, 1.9mm), calc.max(0.3 * unit, 1.2mm))
  let centred(x, y, radius, body) = place(top + left, dx: x * unit - radius, dy: y * unit - radius, body)
  for ((x1, y1), (x2, y2)) in plan.doors.filter(door => door.secret).map(door => door.ends) {
    centred((x1 + x2) / 2, (y1 + y2) / 2, small, secret-mark(small))
  }
  for room in rooms {
    centred(..clear-spot(room.sight), radius, numbered(room.number, radius))
    for trap in room.triggers.map(trigger => trigger.trap).filter(trap => trap != none) {
      spread(unit, trap, grow: -0.15, stroke: 0.8pt + clay, align(center + horizon, text(0.6 * unit, clay, weight: "bold")[T]))
    }
  }
}

// The part of the floor that is in `frame`.
#let gm-map(plan, rooms, frame, unit) = block(width: frame.width * unit, height: frame.height * unit, clip: true, at(
  unit, -frame.x, -frame.y, block(width: plan.width * unit, height: plan.height * unit, {
    ground(plan, unit)
    if plan.picture != none { backdrop(unit, plan.picture) }
    furniture(plan, unit, palette)
    walls(plan, unit, palette)
    marks(plan, rooms, unit)
  }),
))

#let legend(plans, rooms) = {
  let swatch(fill) = box(width: 4mm, height: 1.6mm, baseline: -0.2mm, fill: fill, stroke: 0.6pt + glaze)
  let treads(way) = box(width: 3.5mm, height: 3.5mm, baseline: 0.8mm, steps(3.5mm, 0, 0, way, glaze))
  let any(list, test) = plans.any(plan => plan.at(list).any(test))
  let entries = (
    (true, [North is up]),
    (true, [1 square is #data.feet feet]),
    (any("doors", door => not door.secret), [#swatch(palette.door) door]),
    (any("doors", door => door.sealed), [#swatch(palette.sealed) sealed]),
    (any("doors", door => door.secret), [#box(baseline: 0.6mm, secret-mark(1.4mm)) secret door]),
    (any("stairs", one => one.way == "up"), [#treads("up") up]),
    (any("stairs", one => one.way == "down"), [#treads("down") down]),
    (any("fixtures", one => one.kind == "water"), [#swatch(palette.water) water]),
    (rooms.any(room => room.triggers.any(one => one.trap != none)), [#text(clay)[*T*] trap]),
  )
  text(8.5pt, muted, entries.filter(array.first).map(array.last).join(h(4mm)))
}
