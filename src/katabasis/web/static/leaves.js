// What does not fit on the TV runs on into columns out of sight, and each is brought into view in turn.
const MS_A_LETTER = 55;

export const pagesIn = (leaves) => Math.max(1, Math.round(leaves.scrollWidth / leaves.clientWidth - 0.2));

export const readingTime = (leaves) =>
  1500 + (leaves.textContent.replace(/\s+/g, " ").length * MS_A_LETTER) / pagesIn(leaves);

export function turnTo(leaves, page) {
  const pages = pagesIn(leaves);
  leaves.style.setProperty("--page", page);
  leaves.parentElement.dataset.pages = pages > 1 ? "○".repeat(page) + "●".padEnd(pages - page, "○") : "";
}

export function pageOf(leaves, element) {
  return Math.floor(
    (element.getBoundingClientRect().left - leaves.getBoundingClientRect().left + 1) / leaves.clientWidth,
  );
}

const open = new WeakMap();

// What stays on the stage goes round and round. A redraw keeps its page unless the words have changed.
export function keepTurning() {
  for (const leaves of document.querySelectorAll(":is(.staying, .own-page) .folio")) {
    const [now, words] = [performance.now(), leaves.textContent];
    let at = open.get(leaves);
    if (at?.words !== words || document.querySelector(".playing .slide")) at = { words, page: 0, since: now };
    if (now - at.since > Math.min(readingTime(leaves), 15000)) at = { words, page: at.page + 1, since: now };
    open.set(leaves, at);
    turnTo(leaves, at.page % pagesIn(leaves));
  }
}
