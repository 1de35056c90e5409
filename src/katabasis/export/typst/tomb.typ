#import "look.typ": *
#import "gm-map.typ": gm-map, legend, numbered
#let (tomb, rooms) = (data.tomb, data.rooms)
#let floors = data.floors.enumerate().map(((n, floor)) => floor + (
  name: if floor.name == "" { "Floor " + str(n + 1) } else { floor.name }, rooms: rooms.filter(room => room.sight.floor == n),
))
#show: paper.with(tomb.title)

#let aloud(words) = if words != "" {
  block(width: 100%, spacing: 0.7em, inset: (left: 0.7em, y: 0.15em), stroke: (left: 1.5pt + clay), emph(words))
}
#let spoken(words) = if words != "" [ #text(muted, emph(words))]
#let priced(name) = name.replace("{coins} ", "")
#let named(kind, id) = tomb.at(kind).find(one => one.id == id).name

// Words that a campaign fills in are left as blanks for the GM.
#let blanks(body) = {
  show regex("\\{(name|when|where|ago|times)\\}"): blank => text(clay, "[" + blank.text.slice(1, -1) + "]")
  body
}

// A trigger that was given no rule in words is printed from its numbers.
#let workings(trigger) = (
  if trigger.when == "entering" [On entering.],
  if trigger.dc != none [DC #trigger.dc.],
  if trigger.chance != none [#trigger.chance% chance.],
  if trigger.damage != "" [#trigger.damage damage on a failure.],
  if trigger.monster != none [#named("monsters", trigger.monster)#if trigger.count != "" [ × #trigger.count].],
  ..trigger.loot.map(id => [#priced(named("loot", id)).]),
).filter(part => part != none).join(" ")

#let happening(trigger) = {
  [#strong(trigger.label + ".") #if trigger.rule == "" { workings(trigger) } else { trigger.rule }#spoken(trigger.read)]
  if trigger.otherwise != "" [ Otherwise:#spoken(trigger.otherwise)]
}

#let haunt(one) = {
  [#strong[A lost #capital(one.soul) soul#if one.after_days > 0 [, once #one.after_days days gone].]#spoken(one.read) #one.wants]
  if one.willing != "" [ Won over:#spoken(one.willing)]
  if one.several != "" [ If there are several: #one.several]
}

#let greetings(death) = {
  let to = (beaten: "one who beat him", fought: "one who fought him", unmet: "a stranger", absent: "the party, of a victor now gone")
  strong[Death’s greetings.]
  for (key, whom) in to { if death.at(key) != "" [ To #whom:#spoken(death.at(key))] }
}

#let keyed(room) = {
  heading[#box(baseline: 0.9mm, numbered(room.number, 2.3mm)) #room.name]
  // In a small dungeon the map says it better.
  if room.ways != () and (rooms.len() > 8 or floors.len() > 1) {
    block(spacing: 0.6em, sticky: true, text(0.85em, muted)[Leads to #room.ways.join(", ").])
  }
  aloud(room.sight.read)
  if room.secrets + room.warning != "" { par[#room.secrets #text(clay, strong(room.warning))] }
  list(
    tight: false, spacing: 0.6em,
    ..room.triggers.map(happening),
    ..room.souls.map(one => blanks(haunt(one))),
    ..room.leaves.map(clue => [#strong[The Codex, “#data.leaves.at(clue.leaf, default: clue.leaf)”.] #clue.helps]),
    ..if room.death != none { (blanks(greetings(room.death)),) },
  )
}

#let treasure(loot) = {
  [#strong(priced(loot.name) + ".") #loot.text]
  if loot.days != "" [ After #loot.days days: #loot.faded]
  if loot.spells != () [ Pick two: #loot.spells.join(", ").]
  if loot.curses != () [ Choose its secret curse: #enum(..loot.curses)]
}

#let overview = {
  par(tomb.about)
  aloud(tomb.hook)
  let stranger = tomb.at("stranger", default: none)
  if stranger != none {
    [= If the party has lost no soul]
    par[They are sent for the #capital(stranger.soul) soul of #stranger.name.]
    blanks(aloud(stranger.hook))
    if stranger.home != "" { par(blanks[When it comes home:#spoken(stranger.home)]) }
  }
  if tomb.monsters != () [= Monsters]
  for monster in tomb.monsters { par[#strong(monster.name), #monster.hp hp#if monster.hp_per_level > 0 [ (+#monster.hp_per_level a level)]. #monster.line] }
  let placed = tomb.rooms.map(room => room.triggers.map(trigger => trigger.loot)).flatten()
  let hoard = tomb.loot.filter(loot => loot.text != "" or loot.curses + loot.spells != () or loot.id not in placed)
  if hoard != () [= Treasure]
  for loot in hoard { block(spacing: 0.7em, treasure(loot)) }
}

#let a4 = data.paper == "a4"
#let scale(frame, tallest, largest: 10mm) = calc.min(180mm / frame.width, tallest / frame.height, largest)
#let chart(floor, frame, unit) = align(center, block(breakable: false, {
  gm-map(floor.plan, floor.rooms, frame, unit)
  v(1mm, weak: true)
  legend((floor.plan,), floor.rooms)
}))
#let key(rooms) = columns(2, gutter: 6mm, for room in rooms { keyed(room) })

#breaking(50mm, {
  banner(tomb.title, under: "For the GM’s eyes. Read the italics aloud.", badge: emblem("heroes", 15mm))
  set par(spacing: 0.7em)
  set text(10.25pt)
  if floors.len() == 1 and floors.first().frames.len() == 1 {
    let (floor, frame) = (floors.first(), floors.first().frames.first())
    let half = scale(frame, if a4 { 128mm } else { 116mm })
    let alone = tomb.monsters + tomb.loot == ()
    chart(floor, frame, if half >= 5mm and not alone { half } else { scale(frame, if a4 { 205mm } else { 188mm }) })
    v(2mm)
    if alone { overview } else { columns(2, gutter: 6mm, overview) }
    if rooms != () {
      pagebreak(weak: true)
      key(rooms)
    }
  } else {
    set text(9.75pt)
    columns(2, gutter: 6mm, overview)
    let titled(name, body) = block(breakable: false, width: 100%, above: 2em, { align(center, eyebrow(size: 1.1em, name)); body })
    // A floor whose map fits a column runs on from the last, so that its few rooms leave no page half empty.
    let running = none
    for floor in floors.filter(floor => floor.frames != ()) {
      let first = floor.frames.first()
      let narrow = calc.min(86mm / first.width, 90mm / first.height, 8mm)
      if floor.frames.len() == 1 and narrow >= 4mm {
        running += block(above: 2em, sticky: floor.rooms != (), titled(floor.name, chart(floor, first, narrow)))
      } else {
        if running != none { columns(2, gutter: 6mm, running) }
        running = none
        for (n, frame) in floor.frames.enumerate(start: 1) {
          let part = if floor.frames.len() > 1 [, part #n of #floor.frames.len(), from the north-west, row by row]
          let small = scale(frame, 90mm, largest: 8mm)
          let unit = if small >= 5mm { small } else { scale(frame, if a4 { 245mm } else { 228mm }, largest: 5mm) }
          titled([#floor.name#part], chart(floor, frame, unit))
        }
      }
      running += for room in floor.rooms { keyed(room) }
    }
    if running != none { columns(2, gutter: 6mm, running) }
  }
})
