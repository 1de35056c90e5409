#import "look.typ": *
#import "prose.typ": prose
#import "sheets.typ": sheets
#import "cards.typ": both-sides
#import "pieces.typ": board, head-card, tokens
#show: paper.with("The Long Watch")
#set page(footer: none)

#cover("The Long Watch")[One night at the gate of the Underworld, for 2 to #data.heads.len() heads on one dog]
#v(4mm)
#text(11pt, grid(columns: (1fr, 1fr), column-gutter: 9mm)[
  = Making the game
  + Print everything *on both sides*, turning on the *long edge*, at *actual size* (100%). Stiff paper is best.
  + Keep the first two sheets whole: the rules are overleaf, and the next sheet is the board.
  + Cut the cards from the front, from cross to cross. A finished card is 63.5 by 88.9 mm, and fits a poker sleeve.
  + Cut out the tokens on the last page.

  = You also need
  Ten-sided dice: six for each head, and a dozen in the middle for doubling, powers and foes. With fewer, roll them twice. A 0 is a ten.

  = In the box
  36 missions, 6 Orders, 6 Desires, #{ let count = data.cards.filter(card => card.kind == "finale").len(); if count == 1 [the Finale] else [#count Finales] }, 4 endings, the Collar, #data.heads.len() head cards, the board and the tokens.
][
  = Playing on paper
  *Laying out.* Shuffle each act’s missions into its own deck. Draw a Finale with your eyes shut, and lay it omens up. Put markers on the ringed numbers of the board and of your head card.

  *Ready dice* sit below your head card, and spent dice above it.

  *To bid,* take your ready dice and your four bidding tokens under the table. Bring up a fist that holds your bid: dice, _Back_ or _Challenge_, and _Power_ or _Dominate_ if you wish. Open fists together.

  *A used Power* token stays on your head card until the next act.

  *Bones and Influence* lie in the open. Make change as you need. For a Defy bone, take Spare or Devour.

  *The Introducer* token goes to whoever opens the scene, and settles the next tie for Influence. The *Call* token lies on the mission, on the goal that was called.
])
#v(1fr)
#align(center, text(9pt, muted)[After _Cerberus_ by Elazair (The Forge, 2004) and the replies to it. Printed from Katabasis.])

#page(margin: 11mm, grid(
  rows: (auto, 1fr), columns: 100%, row-gutter: 3.5mm,
  banner("The rules", under: "The Long Watch, on one page", badge: hound(14mm)),
  fit("The rules sheet", prose(data.rules), size: 10.5pt, least: 7.5pt, flow: 2),
))

#board
// The board's back, which keeps each later front on the same sheet as its own back.
#page(align(center + horizon, stack(spacing: 6mm, hound(40mm, fill: clay), eyebrow("The Long Watch", size: 14pt))))
#sheets(data.heads.map(head-card), width: 3.75in, across: 2)
#sheets(data.cards.map(both-sides))
#tokens
