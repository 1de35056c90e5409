// Composing a picture from the library, as the line of text that a pack uses.
import { toast } from "../toast.js";
import { element } from "./ask.js";

const byId = (id) => document.getElementById(id);
const dialog = byId("pictures");
const manners = dialog.dataset.manners.split(" ");
let backdrop = "";
let usual = "";
let cast = [];

export const picture = () => `${backdrop && `${backdrop}: `}${cast.map((one) => one.join(" ")).join(", ")}`.trim();

function repaint() {
  byId("easel").src = `/pictures/${encodeURIComponent(backdrop ? picture() : `${usual}: ${picture()}`)}.svg`;
  for (const button of dialog.querySelectorAll("[data-backdrop], [data-figure]")) {
    const { dataset } = button;
    const used = dataset.backdrop === backdrop || cast.some(([name]) => name === dataset.figure);
    button.setAttribute("aria-pressed", used);
  }
}

function rowFor(figure) {
  const [name, ...words] = figure;
  const posed = (word) => name === "you" || name === "cerberus" || ["small", "big", "turned"].includes(word);
  const offered = new Set(["", ...manners.filter(posed), words.join(" ")]);
  const manner = element("select", {}, ...[...offered].map((one) => new Option(one || "as drawn", one)));
  manner.value = words.join(" ");
  manner.setAttribute("aria-label", `How ${name} is drawn`);
  manner.addEventListener("change", () => {
    figure.splice(1, figure.length, ...manner.value.split(" ").filter(Boolean));
    repaint();
  });
  const remove = element("button", { type: "button", className: "btn small quiet" }, "Remove");
  remove.setAttribute("aria-label", `Remove ${name}`);
  remove.addEventListener("click", () => {
    recast(cast.filter((one) => one !== figure));
    byId("use-picture").focus();
  });
  return element("div", { className: "row nowrap" }, element("b", { className: "grow" }, name), manner, remove);
}

function recast(figures) {
  cast = figures;
  byId("cast").replaceChildren(...cast.map(rowFor));
  repaint();
}

// With no backdrop of its own, a scene keeps its place's, which `shown` has.
export function openPicker(written, shown) {
  usual = shown.split(":")[0];
  const parts = written.toLowerCase().split(":");
  const figures = parts.pop().split(",");
  backdrop = parts.join().trim();
  recast(figures.map((one) => one.split(" ").filter(Boolean)).filter((one) => one.length));
  dialog.showModal();
}

dialog.addEventListener("click", ({ target }) => {
  const { backdrop: place, figure } = target.closest("button")?.dataset ?? {};
  if (place) {
    backdrop = place === backdrop ? "" : place;
    repaint();
  } else if (figure && cast.length >= dialog.dataset.most) {
    toast(`A picture has room for ${dialog.dataset.most} figures. Remove one first.`);
  } else if (figure) recast([...cast, [figure]]);
});
