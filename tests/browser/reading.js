// What someone who never scrolls can see and reach.
window.reading = {
  settled: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  reaches(element) {
    const { x, y, width, height, top, bottom } = element.getBoundingClientRect();
    const under = document.elementFromPoint(x + width / 2, y + height / 2);
    return top >= -1 && bottom <= innerHeight + 1 && element.contains(under);
  },

  async look(whole) {
    await this.settled();
    const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const next = all("[data-next]").find(this.reaches)?.getBoundingClientRect();
    const spans = (selector) =>
      Object.fromEntries(
        all(selector).map((one) => [one.id, [one.getBoundingClientRect().top, one.getBoundingClientRect().height]]),
      );
    return {
      next: next && middle(next),
      floor: next?.top ?? innerHeight,
      beats: spans("[data-beat]"),
      whole: spans(whole),
      subjects: all("[data-subject]").map(this.reaches),
      moves: all("#game button[data-move]:enabled, #game form[data-move] button:not([type=button])")
        .filter((one) => one.type === "button" || (!one.dataset.move && one.form.checkValidity()))
        .filter(this.reaches)
        .map((one) => [JSON.parse(one.closest("[data-move]").dataset.move).verb, middle(one.getBoundingClientRect())]),
    };
  },
};
