// Rivals' Craving and Wish cards. They are printed on one side and folded, so that nothing shows through.
#import "look.typ": *

#let card(what, colour, label, badge, words, foot) = block(
  width: 100%, height: 37mm, breakable: false, inset: 3mm, stroke: (paint: muted, thickness: 0.3pt, dash: "dashed"),
  grid(
    rows: (auto, 1fr, auto), columns: 100%, row-gutter: 1.5mm,
    grid(columns: (1fr, auto), align: horizon, eyebrow(label, fill: colour, size: 7pt), emblem(badge, 7mm, fill: colour)),
    fit(what, size: 12pt, { set par(leading: 0.4em, justify: false); v(1fr); align(center, words); v(1fr) }),
    align(center, text(7.5pt, muted, foot)),
  ),
)

#let craving(one) = card(
  "A Craving", hues.at(1), "Your secret Craving", one.id, text(1.6em, weight: "semibold", capital(one.name)),
  [#data.for-a-craving secret treats when an option feeds it],
)

#let wish(one) = card(
  "The Wish “" + one.id + "”", hues.at(2), "Your secret Wish", "wish", emph(one.text),
  [#one.story · #data.for-a-wish treats],
)

#let secrets() = {
  pagebreak()
  banner("Cravings and Wishes", under: "For Rivals. Cut them out, fold each in half, and deal every head one of each kind.")
  let cards = data.cravings.map(craving) + data.wishes.map(wish)
  // The last row is made up with blanks, for Wishes that a Muse invents.
  let spare = wish((id: "blank", text: "", story: "A story of your own"))
  grid(columns: (1fr,) * 3, ..cards, ..(spare,) * (3 + calc.rem(3 - calc.rem(cards.len(), 3), 3)))
}
