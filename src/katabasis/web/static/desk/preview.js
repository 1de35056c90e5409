// The scene in hand: how a phone shows it, where it leads, and the flags that it starts with.
import { complaint } from "../requests.js";
import { ask, element, whenStill } from "./ask.js";

const byId = (id) => document.getElementById(id);
const phone = byId("preview");
const pane = byId("scene-pane");
let shown = {};

export const chosenFlags = () => [...byId("flags").querySelectorAll(":checked")].map((box) => box.value);

export function shownPicture() {
  const address = phone.contentDocument.querySelector(".frieze")?.getAttribute("src") ?? "";
  return decodeURIComponent(address.replace("/pictures/", ""));
}

function listFlags(flags) {
  const chosen = chosenFlags();
  const pills = byId("flags").lastElementChild;
  byId("flags").hidden = !flags.length;
  if (flags.join() === [...pills.querySelectorAll("input")].map((box) => box.value).join()) return;
  const box = (value) => element("input", { type: "checkbox", value, checked: chosen.includes(value) });
  pills.replaceChildren(...flags.map((flag) => element("label", {}, box(flag), element("span", {}, flag))));
}

export function listWays(scene, scenes) {
  const buttons = (scene?.ways ?? []).map(({ to, label }) => {
    const there = scenes.find((one) => one.id === to)?.title ?? `${to} (not written yet)`;
    const words = element("span", {}, there, element("small", {}, label));
    const button = element("button", { type: "button", className: "choice" }, words);
    button.dataset.scene = to;
    return button;
  });
  const list = byId("ways").lastElementChild;
  const focused = list.contains(document.activeElement);
  byId("ways").hidden = !buttons.length;
  list.replaceChildren(...buttons);
  if (focused) (buttons[0] ?? byId("scene")).focus({ preventScroll: true });
}

function cannot(why) {
  byId("no-preview").textContent = why;
  byId("no-preview").hidden = !why;
}

async function show(html, scene) {
  if (!phone.contentDocument?.body?.className) await new Promise((done) => phone.addEventListener("load", done));
  const page = phone.contentDocument;
  page.body.innerHTML = html;
  for (const control of page.querySelectorAll("a, button, input, select, summary, textarea")) control.inert = true;
  if (scene !== shown.scene) phone.contentWindow.scrollTo(0, 0);
}

// `question` gives what to ask about, as it is at that moment.
export function previewing(question) {
  const refresh = whenStill(50, async () => {
    const asked = question();
    if (!pane.offsetParent || JSON.stringify(asked) === JSON.stringify(shown)) return;
    try {
      const { html, flags } = await ask("preview", asked);
      await show(html, asked.scene);
      listFlags(flags);
      cannot("");
      shown = asked;
      phone.dataset.showing = asked.scene;
    } catch (error) {
      shown = { scene: shown.scene };
      cannot(complaint(error));
    }
  });
  byId("flags").addEventListener("change", () => refresh());
  new ResizeObserver(() => refresh()).observe(pane);
  return refresh;
}
