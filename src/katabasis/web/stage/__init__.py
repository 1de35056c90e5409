"""The TV. A game says what is on its `Stage`, from a spectator's knowledge; `stage.js` plays it out."""
