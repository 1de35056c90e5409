// Parts of the screen that are slow to work out, fetched only while they are in sight.
import { morph } from "./morph.js";
import { answerTo, complaint } from "./requests.js";
import { base } from "./socket.js";

const byId = (id) => document.getElementById(id);
const fetched = new WeakMap();

export function loadPanels() {
  for (const panel of document.querySelectorAll("[data-panel]")) loadPanel(panel);
}

async function loadPanel(panel) {
  if (panel.closest("details:not([open]), dialog:not([open])")) return;
  const { seat, opened, revision } = byId("screen").dataset;
  const url = new URL(`${base}/panels/${panel.dataset.panel}`, location.origin);
  if (opened || !seat) url.searchParams.set(seat ? "seat" : "tv", seat);
  const input = byId(panel.dataset.with);
  if (input) url.searchParams.set(input.name, input.value);
  const wanted = `${url} ${revision}`;
  if (fetched.get(panel) === wanted) return;
  fetched.set(panel, wanted);
  try {
    const html = await (await answerTo(fetch(url))).text();
    if (fetched.get(panel) === wanted) morph(panel, html);
  } catch (error) {
    if (fetched.get(panel) === wanted) panel.textContent = complaint(error);
    fetched.delete(panel);
  }
}

document.addEventListener("click", ({ target }) => target.closest("[data-open]") && loadPanels());
document.addEventListener("toggle", loadPanels, true);
document.addEventListener("change", loadPanels);
