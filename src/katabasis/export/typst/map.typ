// The tomb from above. `unit` is the side of a square, and a `palette` makes it ink or paint.
#import "look.typ": emblem

// The same scatter on every run: a number from 0 up to 1 for any seeds.
#let scatter(..seeds) = seeds.pos().fold(0.5, (sum, seed) => calc.fract(calc.abs(calc.sin(sum * 91.7 + seed * 13.1)) * 43211.7))

#let at(unit, x, y, body) = place(top + left, dx: x * unit, dy: y * unit, body)
#let spread(unit, area, grow: 0, ..style) = at(unit, area.x - grow, area.y - grow, rect(
  width: (area.width + 2 * grow) * unit, height: (area.height + 2 * grow) * unit, inset: 0pt, ..style,
))
#let oval(unit, area, grow: 0, ..style) = at(unit, area.x - grow, area.y - grow, ellipse(
  width: (area.width + 2 * grow) * unit, height: (area.height + 2 * grow) * unit, inset: 0pt, ..style,
))
#let run(unit, points, stroke) = {
  let (start, ..rest) = points.map(point => point.map(n => n * unit))
  place(top + left, curve(stroke: stroke, curve.move(start), ..rest.map(curve.line)))
}
#let disc(unit, x, y, radius, ..style) = at(unit, x - radius, y - radius, circle(radius: radius * unit, ..style))

#let coffin(unit, area, fill, stroke) = {
  let lid(inset) = {
    let outline = ((0, 0.24), (0.26, 0), (1, 0.2), (1, 0.8), (0.26, 1), (0, 0.76))
    let (width, height) = (area.width - 2 * inset, area.height - 2 * inset)
    let points = outline.map(point => if area.width < area.height { point.rev() } else { point })
    points.map(((x, y)) => ((area.x + inset + x * width) * unit, (area.y + inset + y * height) * unit))
  }
  place(top + left, polygon(fill: fill, stroke: 0.035 * unit + stroke, ..lid(0)))
  place(top + left, polygon(fill: fill.lighten(12%), stroke: 0.015 * unit + stroke, ..lid(0.1)))
}

#let statue(unit, area, fill, stroke) = {
  let (x, y, size) = (area.x + area.width / 2, area.y + area.height / 2, calc.min(area.width, area.height))
  disc(unit, x, y, size / 2, fill: fill, stroke: 0.035 * unit + stroke)
  at(unit, x - 0.35 * size, y - 0.37 * size, emblem("heroes", 0.7 * size * unit, fill: stroke.lighten(18%)))
}

#let altar(unit, area, fill, stroke) = {
  spread(unit, area, fill: fill, stroke: 0.035 * unit + stroke, radius: 0.06 * unit)
  for n in range(16) {
    let (x, y) = (area.x + area.width * (0.2 + 0.6 * scatter(n, 1)), area.y + area.height * (0.1 + 0.8 * n / 15))
    let petal = ("#b9582a", "#d9b765", "#7d8a4f", "#96566b").map(rgb).at(calc.rem(n, 4))
    disc(unit, x, y, 0.05 + 0.05 * scatter(n, 2), fill: petal, stroke: 0.012 * unit + stroke)
  }
}

#let column(unit, area, fill, stroke) = oval(unit, area, fill: fill, stroke: 0.06 * unit + stroke)
#let water(unit, area, fill, stroke) = spread(unit, area, fill: fill)

#let furniture(plan, unit, palette) = for fixture in plan.fixtures {
  let shape = (altar: altar, statue: statue, column: column, water: water).at(fixture.kind, default: coffin)
  shape(unit, fixture, palette.at(fixture.kind, default: palette.stone), palette.line)
}

// Treads narrow as they go down.
#let steps(unit, x, y, way, ink) = for n in range(4) {
  let half = 0.36 - 0.08 * if way == "down" { n } else { 3 - n }
  run(unit, ((x + 0.5 - half, y + 0.2 + 0.2 * n), (x + 0.5 + half, y + 0.2 + 0.2 * n)), 0.09 * unit + ink)
}

// Typst takes a picture's bytes from JSON only by way of an SVG.
#let backdrop(unit, picture) = {
  let (width, height) = (picture.area.width * unit, picture.area.height * unit)
  let size = "width='" + str(picture.area.width) + "' height='" + str(picture.area.height) + "'"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' " + size + "><image " + size + " preserveAspectRatio='none' href='"
  at(unit, 0, 0, image(bytes(svg + picture.url + "'/></svg>"), format: "svg", width: width, height: height, fit: "stretch"))
}

#let walls(plan, unit, palette) = {
  for wall in plan.walls { run(unit, wall, (paint: palette.line, thickness: 0.14 * unit, cap: "square", join: "round")) }
  for one in plan.stairs { steps(unit, one.x, one.y, one.way, palette.line) }
  for door in plan.doors {
    let ((x1, y1), (x2, y2)) = door.ends
    run(unit, door.ends, 0.14 * unit + palette.line)
    if door.secret { continue }
    let (along, across) = (-0.14, 0.12)
    let (wide, tall) = if y1 == y2 { (along, across) } else { (across, along) }
    spread(
      unit, (x: x1 - wide, y: y1 - tall, width: x2 - x1 + 2 * wide, height: y2 - y1 + 2 * tall),
      fill: if door.sealed { palette.sealed } else { palette.door }, stroke: 0.04 * unit + palette.line,
    )
  }
}
