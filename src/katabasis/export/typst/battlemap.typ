// The players' map, painted for a screen.
#import "look.typ": data, glaze
#import "map.typ": *

#let (plan, unit) = (data.plan, data.pixels * 1pt)
#let on-picture(area) = plan.picture != none and (
  area.x + area.width <= plan.picture.area.width and area.y + area.height <= plan.picture.area.height
)
#let (areas, discs) = (plan.areas, plan.discs).map(all => all.filter(area => not on-picture(area)))
#let painted = areas + discs != ()
#let palette = (
  line: glaze, stone: rgb("#8f8a7e"), gilded: rgb("#d4a63f"), black: rgb("#2a2426"), door: rgb("#8a4f28"),
  sealed: rgb("#6d7784"), water: rgb("#2f6f78a0"),
)
#set page(width: plan.width * unit, height: plan.height * unit, margin: 0pt, fill: rgb(if data.swamp { "#1b2723" } else { "#221d1a" }))

// The swamp: banks of mud and weed, then ripples, lily pads and reeds.
#let spots(count, seed) = range(if data.swamp { calc.min(int(count * plan.width * plan.height), 600) } else { 0 }).map(n => (
  scatter(n, seed, 1) * plan.width, scatter(n, seed, 2) * plan.height, scatter(n, seed, 3),
))
#for (x, y, size) in spots(0.6, 1) {
  let tint = if size > 0.55 { rgb("#46552f14") } else { rgb("#0d181714") }
  for ring in range(1, 7) { disc(unit, x + 0.3 * scatter(x, ring), y + 0.3 * scatter(y, ring), (0.1 + 0.17 * size) * ring, fill: tint) }
}
#for (x, y, size) in spots(0.15, 2) {
  for ring in (1, 1.7) { disc(unit, x, y, ring * (0.12 + 0.16 * size), stroke: 0.015 * unit + rgb("#7fa59a30")) }
}
#for (x, y, size) in spots(0.13, 3) {
  for n in range(1 + int(3 * size)) {
    let (cx, cy, radius) = (x + 0.27 * n, y + 0.5 * scatter(n, x), 0.08 + 0.08 * scatter(n, y))
    let turn = 360deg * scatter(n, x, y)
    let rim = range(1, 18).map(step => (cx + radius * calc.cos(turn + step * 20deg), cy + radius * calc.sin(turn + step * 20deg)))
    place(polygon(fill: rgb("#55703f"), stroke: 0.012 * unit + rgb("#223018"), ..(rim + ((cx, cy),)).map(point => point.map(n => n * unit))))
  }
}
#for (x, y, size) in spots(0.25, 4) {
  for n in range(7) {
    let (turn, reach) = (360deg * scatter(n, x), 0.15 + 0.3 * scatter(n, y))
    run(unit, ((x, y), (x + reach * calc.cos(turn), y + reach * calc.sin(turn))), (paint: rgb("#7a8549b0"), thickness: 0.022 * unit, cap: "round"))
  }
}

// The mound, and rough masonry along each wall.
#for grow in (0.9, 0.75, 0.6, 0.45) {
  for area in areas { spread(unit, area, grow: grow, fill: rgb("#0c0d0a38"), radius: grow * unit) }
  for area in discs { oval(unit, area, grow: grow, fill: rgb("#0c0d0a38")) }
}
#for ((x1, y1), (x2, y2)) in if painted { plan.walls.map(wall => wall.windows(2)).join() } else { () } {
  let count = calc.max(1, int(2 * calc.norm(x2 - x1, y2 - y1)))
  for n in range(count + 1) {
    let (x, y) = (x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count)
    spread(
      unit, (x: x, y: y, width: 0, height: 0), grow: 0.27 + 0.08 * scatter(x, y), radius: 0.08 * unit,
      fill: rgb("#4b4740").darken(25% * scatter(y, x)), stroke: 0.025 * unit + glaze,
    )
  }
}

// Flagstones, some cracked, darkening towards the walls.
#let mortar = rgb("#463d32")
#let stone(x, y) = color.mix((rgb("#b3a183"), 3), (rgb("#7c8460"), 1.5 * scatter(y, x, 5))).darken(14% * scatter(x, y))
#let squares(area) = range(area.x, area.x + area.width).map(x => range(area.y, area.y + area.height).map(y => (x, y))).join()
#for area in discs {
  let (east, south) = (area.width / 2, area.height / 2)
  let drawn-in((x, y)) = {
    let (dx, dy) = (x - area.x - east, y - area.y - south)
    let beyond = calc.max(1, calc.norm(dx / east, dy / south))
    ((area.x + east + dx / beyond) * unit, (area.y + south + dy / beyond) * unit)
  }
  for (x, y) in squares(area) {
    let rim = ((0, 0), (0.5, 0), (1, 0), (1, 0.5), (1, 1), (0.5, 1), (0, 1), (0, 0.5)).map(((dx, dy)) => (x + dx, y + dy))
    place(top + left, polygon(fill: stone(x, y), stroke: (paint: mortar, thickness: 0.036 * unit, join: "round"), ..rim.map(drawn-in)))
  }
}
#for area in areas {
  spread(unit, area, fill: mortar)
  for (x, y) in squares(area) {
    spread(unit, (x: x, y: y, width: 1, height: 1), grow: -0.018, fill: stone(x, y), radius: 0.05 * unit)
    if scatter(x, y) > 0.75 {
      let crack = range(4).map(n => (x + 0.02 + 0.17 * n, y + 0.5 * scatter(x, y, 9) + 0.1 * n + 0.14 * scatter(x, y, n)))
      run(unit, crack, 0.014 * unit + rgb("#463d32b0"))
    }
  }
}
#if painted {
  for wall in plan.walls {
    for width in (0.3, 0.45, 0.6, 0.8) { run(unit, wall, width * unit + rgb("#16110e16")) }
  }
  let shade = rgb("#16110e38")
  let solid = plan.fixtures.filter(fixture => fixture.kind not in ("altar", "statue", "water"))
  place(dx: 0.06 * unit, dy: 0.07 * unit, furniture(plan + (fixtures: solid), unit, (line: shade, stone: shade)))
  furniture(plan, unit, palette)
  walls(plan, unit, palette)
}
#if plan.picture != none { backdrop(unit, plan.picture) }
