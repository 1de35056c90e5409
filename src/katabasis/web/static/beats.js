// One beat at a time. The page is a column of beats that ends in the dock, and "Go on" leads down it.
// Layout is read only in an observer or on a scroll, when the browser has already worked it out.
const MARGIN = 8;
const OVERLAP = 56;
const GLIMPSE = 90;
const CONTROL = "button, a, summary, input, select, textarea";

const game = () => document.getElementById("game");
const goOn = () => document.getElementById("go-on");
const box = (element) => element.getBoundingClientRect();
const isShown = (element) => !element.closest("details:not([open]) > :not(summary)") && box(element).height;
const shown = (selector, root = game()) => [...root.querySelectorAll(selector)].filter(isShown);
const beats = () => shown("[data-beat]");
const dock = () => shown(".dock").at(-1);
const floats = (element) => element && getComputedStyle(element).position === "sticky";
const floor = () => (floats(dock()) ? Math.min(box(dock()).top, innerHeight) : innerHeight);
const inUse = () => game()?.querySelector("[data-beats]") && !document.querySelector(".tv, #join");

const met = new Set();
const missed = new Set();
const held = new Map();
let seat;
let marks = [];
let moved = false;
let atEnd = false;
let redrawn = false;

// The first thing that has not been seen to its end. A dock ends at its last control.
function ahead(room) {
  const bottom = room + 1;
  const beat = beats().find((one) => missed.has(one.id) || box(one).bottom > bottom);
  if (beat || !dock() || floats(dock())) return beat;
  return box(shown(CONTROL, dock()).at(-1) ?? dock()).bottom > bottom ? dock() : undefined;
}

function bring(element) {
  // A big screen keeps its bar while there is room under it.
  const roomy = floats(dock()) && box(element).top + scrollY < floor() / 2;
  scrollTo(0, roomy ? 0 : scrollY + box(element).top - MARGIN);
}

// Whatever comes or goes above the beat that is being read, that beat stays where it is.
function keepPlace() {
  const mark = marks.find(({ beat }) => beat.isConnected && isShown(beat));
  const shift = mark ? box(mark.beat).top + scrollY - mark.top : 0;
  if (Math.abs(shift) >= 1) scrollTo(0, mark.scroll + shift);
}

// Dice do not tumble until somebody is there to see them.
function hold(beat) {
  const animations = beat.getAnimations({ subtree: true });
  for (const animation of animations) animation.pause();
  held.set(beat, animations);
}

function measure() {
  if (!goOn()) return;
  const bottom = floor();
  for (const beat of beats()) if (box(beat).top > -1) missed.delete(beat.id);
  const next = inUse() && ahead(bottom);
  const inView = beats().filter((beat) => box(beat).bottom > 0 && box(beat).top < bottom);
  marks = scrollY ? inView.map((beat) => ({ beat, top: box(beat).top + scrollY, scroll: scrollY })) : [];
  atEnd = !next && scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - OVERLAP;
  for (const [beat, animations] of held) {
    if (next && box(beat).top > bottom - GLIMPSE && box(beat).bottom > bottom) continue;
    for (const animation of animations) animation.play();
    held.delete(beat);
  }
  goOn().style.bottom = bottom < innerHeight ? `${innerHeight - bottom}px` : "";
  document.body.toggleAttribute("data-more", Boolean(next));
}

function settle() {
  redrawn = false;
  const was = seat;
  seat = document.getElementById("screen").dataset.seat;
  const all = inUse() ? beats() : [];
  const fresh = all.filter((beat) => !met.has(beat.id));
  met.clear();
  for (const beat of all) met.add(beat.id);
  if (inUse()) {
    if (was === "" && seat) scrollTo(0, 0);
    else if (moved && fresh.length) bring(fresh[0]);
    else if (atEnd && !fresh.length && dock() && !floats(dock())) toTheEnd();
    else keepPlace();
  }
  moved &&= !fresh.length;
  const bottom = floor();
  for (const beat of fresh) {
    if (box(beat).top > bottom - GLIMPSE) hold(beat);
    else if (was !== undefined) missed.add(beat.id);
  }
  measure();
}

// A dock that grows is followed, though not past its question, nor past a beat that has just been shown.
function toTheEnd() {
  keepPlace();
  const first = moved ? dock() : (beats().find((beat) => box(beat).top >= 0) ?? dock());
  const hidden = Math.min(box(dock()).bottom - innerHeight, box(first).top);
  if (hidden > 0) scrollBy(0, hidden);
}

function turnThePage() {
  if (!ahead(floor())) return measure();
  const room = (box(goOn()).top || floor()) - MARGIN;
  const next = ahead(room);
  const { top, height } = box(next);
  // What is too long for a screen is read a screenful at a time, with a line or two to find one's place by.
  const begun = !missed.has(next.id) && (top < 2 * MARGIN || (height > innerHeight && top < room / 2));
  scrollBy(0, begun ? Math.max(room - OVERLAP, OVERLAP) : top - MARGIN);
  const focused = document.activeElement === goOn();
  measure();
  if (!focused || "more" in document.body.dataset) return;
  const last = dock() ?? next;
  last.tabIndex = -1;
  last.focus({ preventScroll: true });
}

const observer = new ResizeObserver(settle);

// Observing afresh brings a call after the next layout and before its paint, even if no size has changed.
export function followBeats() {
  redrawn = true;
  observer.disconnect();
  observer.observe(game());
}

document.addEventListener("move", () => {
  moved = true;
  atEnd = !("more" in document.body.dataset);
});
document.addEventListener("click", ({ target }) => target.closest("#go-on") && turnThePage());
addEventListener("scroll", () => redrawn || measure());
addEventListener("resize", measure);
