// Looking round the graph, which the server draws.
const frame = document.getElementById("graph");
const fit = document.getElementById("fit");
const SMALLEST_READABLE = 0.9;
let zoom = null;
let chosen = "";
let drag = null;

const drawing = () => frame.querySelector("svg");
const isWhole = () => fit.getAttribute("aria-pressed") === "true";

function scale() {
  const { width, height } = drawing().viewBox.baseVal;
  const across = (frame.clientWidth - 2) / width;
  if (isWhole()) return Math.min(across, (frame.clientHeight - 2) / height, 1.3);
  return zoom ?? Math.min(Math.max(across, SMALLEST_READABLE), 1.2);
}

function resize() {
  if (!drawing() || !frame.clientWidth) return;
  const { width, height } = drawing().viewBox.baseVal;
  const by = scale();
  drawing().setAttribute("width", width * by);
  drawing().setAttribute("height", height * by);
}

export function draw(html) {
  const { scrollLeft, scrollTop } = frame;
  const focused = frame.contains(document.activeElement);
  const first = !drawing();
  frame.innerHTML = html;
  resize();
  frame.scrollTo(scrollLeft, scrollTop);
  choose(chosen);
  if (first) centre();
  if (focused) frame.querySelector(".chosen")?.focus();
}

export function choose(id) {
  chosen = id;
  for (const box of frame.querySelectorAll(".box")) box.classList.toggle("chosen", box.dataset.scene === id);
  for (const arrow of frame.querySelectorAll(".arrow")) {
    arrow.classList.toggle("near", [arrow.dataset.start, arrow.dataset.end].includes(id));
  }
}

function centre() {
  const start = frame.querySelector(".start")?.getBoundingClientRect();
  const view = frame.getBoundingClientRect();
  if (start) frame.scrollBy(start.left - view.left - (view.width - start.width) / 2, 0);
}

// Brings the chosen scene into view, if it is not.
export function reveal() {
  const box = frame.querySelector(".chosen")?.getBoundingClientRect();
  const view = frame.getBoundingClientRect();
  if (!box || (box.top > view.top && box.bottom < view.bottom && box.left > view.left && box.right < view.right))
    return;
  frame.scrollBy(box.left - view.left - (view.width - box.width) / 2, box.top - view.top - view.height / 3);
}

function zoomBy(factor) {
  if (!drawing()) return;
  const before = scale();
  const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
  fit.setAttribute("aria-pressed", "false");
  zoom = Math.min(Math.max(before * factor, 0.1), 2.5);
  resize();
  const [x, y] = middle.map((at) => (at * zoom) / before);
  frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
}

for (const button of document.querySelectorAll("[data-zoom]")) {
  button.addEventListener("click", () => zoomBy(Number(button.dataset.zoom)));
}

fit.addEventListener("click", () => {
  fit.setAttribute("aria-pressed", String(!isWhole()));
  zoom = null;
  resize();
  reveal();
});

// A trackpad's pinch comes as a wheel with Control held.
frame.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.06 : 0.94);
});

frame.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse" && event.target.matches("svg, .arrow")) drag = event;
});
addEventListener("pointerup", () => {
  drag = null;
});
addEventListener("pointermove", (event) => {
  if (!drag) return;
  frame.scrollBy(drag.clientX - event.clientX, drag.clientY - event.clientY);
  drag = event;
});

frame.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

new ResizeObserver(resize).observe(frame);
