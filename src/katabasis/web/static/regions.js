// The regions of the screen. Each keeps its element, and all that is in it, wherever it is next placed.
import { morph } from "./morph.js";

const regions = new Map();

function place(root) {
  for (const slot of root.querySelectorAll("[data-region]")) {
    const kept = regions.get(slot.dataset.region);
    if (kept?.tagName === slot.tagName) {
      if (kept !== slot) slot.replaceWith(kept);
    } else {
      // A layer of a drawing that came before its place waited in a div.
      if (kept) slot.replaceChildren(...kept.childNodes);
      regions.set(slot.dataset.region, slot);
    }
  }
}

function regionNamed(name) {
  if (!regions.has(name)) {
    regions.set(name, document.createElement("div"));
    regions.get(name).dataset.region = name;
  }
  return regions.get(name);
}

export function redraw(changed) {
  for (const [name, html] of Object.entries(changed)) {
    const region = regionNamed(name);
    morph(region, html);
    place(region);
  }
}

export function forgetAllBut(wanted) {
  for (const [name, region] of regions) if (!(name in wanted)) region.replaceChildren();
}

place(document);
