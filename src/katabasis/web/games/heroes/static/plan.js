// Zooms a big map, and keeps the room that is being looked at in its window. Scrolling does the panning.
// The size is kept on the root element, which no update redraws.

const UNITS_PER_SQUARE = 40;
const SMALLEST_LEGIBLE = 16;
const COMFORTABLE = 22;
const LARGEST = 80;
const STEP = 1.4;

const root = document.documentElement;
const mapWindow = () => document.getElementById("map-window");
const drawing = () => mapWindow().firstElementChild;
const frame = () => drawing().viewBox.baseVal;
const memory = () => `zoom ${location.pathname} ${document.querySelector("#delve h2").textContent.trim()}`;
let square = 0;
let drawnFor = "";

// Pixels to a square when all of the map is in the window.
function whole() {
  const tallest = Number.parseFloat(getComputedStyle(mapWindow()).maxHeight);
  return UNITS_PER_SQUARE * Math.min(mapWindow().clientWidth / frame().width, tallest / frame().height);
}

function usual() {
  return whole() >= SMALLEST_LEGIBLE ? whole() : COMFORTABLE;
}

function resize(wanted) {
  square = Math.max(whole(), Math.min(wanted, LARGEST));
  root.style.setProperty("--plan-width", `${Math.floor((square * frame().width) / UNITS_PER_SQUARE)}px`);
  root.style.setProperty("--plan-badge", Math.max(1, Math.min(2, SMALLEST_LEGIBLE / square)));
}

function middle() {
  const { left, top, width, height } = mapWindow().getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function bring(spot, to) {
  const now = spot.matrixTransform(drawing().getScreenCTM());
  mapWindow().scrollBy(now.x - to.x, now.y - to.y);
}

function centre() {
  const [x, y] = document.getElementById("map-marks").dataset.at.split(" ");
  bring(new DOMPoint(x, y), middle());
}

function zoom(wanted, about = middle()) {
  const spot = new DOMPoint(about.x, about.y).matrixTransform(drawing().getScreenCTM().inverse());
  resize(wanted);
  bring(spot, about);
  sessionStorage.setItem(memory(), square);
}

function showFloor() {
  const floor = document.querySelector("#storeys [aria-current]");
  if (!floor) return;
  const { left, width } = floor.getBoundingClientRect();
  floor.parentElement.scrollBy(left + width / 2 - middle().x, 0);
}

function follow() {
  const at = document.getElementById("map-marks")?.dataset.at;
  const now = at && `${at} ${drawing().getAttribute("viewBox")} ${innerWidth}`;
  if (now && now !== drawnFor) {
    resize(Number(sessionStorage.getItem(memory())) || usual());
    centre();
    showFloor();
  }
  drawnFor = now;
}

document.addEventListener("click", (event) => {
  const how = event.target.closest("[data-zoom]")?.dataset.zoom;
  if (how === "whole") {
    // Not remembered, so that a room tapped on the whole map opens at a size to read.
    sessionStorage.removeItem(memory());
    resize(Math.abs(square - whole()) < 0.5 ? usual() : 0);
    centre();
  } else if (how) zoom(how === "in" ? square * STEP : square / STEP);
});

const onMap = (event) => event.target.closest?.("#map-window");

function wheel(event) {
  if (!event.ctrlKey || !onMap(event)) return;
  event.preventDefault();
  zoom(square * Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event);
}

let spread = 0;

function pinch(event) {
  const was = spread;
  spread = 0;
  if (event.touches.length !== 2 || !onMap(event)) return;
  if (event.cancelable) event.preventDefault();
  const [one, other] = event.touches;
  spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  const between = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
  if (was) zoom((square * spread) / was, between);
}

let dragged = 0;

document.addEventListener("pointerdown", () => {
  dragged = 0;
});
document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 1 || !onMap(event)) return;
  dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
  mapWindow().scrollBy(-event.movementX, -event.movementY);
});
document.addEventListener("dragstart", (event) => onMap(event) && event.preventDefault());
document.addEventListener("click", (event) => event.detail && dragged > 8 && onMap(event) && event.preventDefault());
document.addEventListener("wheel", wheel, { passive: false });
for (const touch of ["touchstart", "touchmove", "touchend"])
  document.addEventListener(touch, pinch, { passive: false });
addEventListener("resize", follow);
new MutationObserver(follow).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-at", "viewBox"],
});
follow();
