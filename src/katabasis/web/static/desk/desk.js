// The desk: one scene is in hand, and the text, the graph and the preview all follow it.
import { complaint } from "../requests.js";
import { toast } from "../toast.js";
import { ask, element, whenStill } from "./ask.js";
import * as editor from "./editor.js";
import * as graph from "./graph.js";
import { openPicker, picture } from "./picker.js";
import { chosenFlags, listWays, previewing, shownPicture } from "./preview.js";
import { changed, draft, open } from "./saving.js";

const byId = (id) => document.getElementById(id);
const { area } = editor;
const desk = byId("desk");
const BOTS_MS = 150_000;
let reading = { marks: [], stories: [], scenes: [] };
let story = 0;
let inHand = "";
let wanted = "";
let tracked = false;

const sceneCalled = (id) => reading.scenes.find((scene) => scene.id === id);
const isShown = (pane) => Boolean(byId(`${pane}-pane`).offsetParent);
const question = () => ({ text: area.value, story, scene: inHand, flags: chosenFlags(), rules: byId("rules").value });
const preview = previewing(question);
const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function show(pane) {
  desk.dataset.pane = pane;
  if (pane !== "text") desk.dataset.side = pane;
  markTabs();
  graph.reveal();
}

function markTabs() {
  for (const tab of desk.querySelectorAll("[data-show]")) tab.setAttribute("aria-pressed", isShown(tab.dataset.show));
}

function takeUp(id) {
  const moved = id !== inHand;
  inHand = id;
  byId("scene").value = id;
  editor.showScene(sceneCalled(id));
  listWays(sceneCalled(id), reading.scenes);
  graph.choose(id);
  if (moved) graph.reveal();
  preview();
}

function goToScene(id, focus) {
  editor.goTo(sceneCalled(id).line, focus);
  takeUp(id);
}

function followCaret() {
  const line = editor.caretLine();
  const within = reading.stories.findLastIndex((one) => one.line <= line);
  const scene = reading.scenes.findLast((one) => one.line <= line);
  sessionStorage.setItem(`desk line ${draft.id}`, line);
  if (within >= 0 && within !== story) {
    story = within;
    check(0);
  } else if (scene && scene.id !== inHand) takeUp(scene.id);
}

function listMarks(marks) {
  const faults = marks.filter((mark) => !mark.warning).length;
  const verdict = marks.length ? counted(marks.length, faults ? "fault" : "warning") : "No faults";
  Object.assign(byId("verdict"), { textContent: verdict, className: `grow ${marks.length ? "bad" : "good"}` });
  const items = marks.map(({ line, text, warning }) => {
    const button = element("button", { type: "button" }, element("b", {}, `Line ${line}`), text);
    button.dataset.line = line;
    return element("li", { className: warning ? "warning" : "fault" }, button);
  });
  byId("marks").replaceChildren(...items);
  editor.showMarks(marks);
}

function takeIn(answer) {
  listMarks(answer.marks);
  desk.classList.toggle("unreadable", !answer.readable);
  byId("no-graph").textContent = answer.readable
    ? (answer.why ?? "")
    : `Mend line ${answer.marks[0].line} to redraw this.`;
  if (!answer.readable) return;
  if (tracked || answer.graph !== reading.graph) graph.draw(answer.graph);
  if (tracked) byId("tracks").replaceChildren();
  [reading, tracked] = [answer, false];
  story = Math.max(Math.min(story, reading.stories.length - 1), 0);
  byId("story").replaceChildren(...reading.stories.map((one, at) => new Option(one.title, at, false, at === story)));
  byId("story").hidden = reading.stories.length < 2;
  byId("scene").replaceChildren(...reading.scenes.map((scene) => new Option(scene.title, scene.id)));
  for (const id of ["bots", "play", "pick"]) byId(id).disabled = !reading.scenes.length;
  if (sceneCalled(wanted)) goToScene(wanted, true);
  wanted = "";
  followCaret();
  takeUp(sceneCalled(inHand) ? inHand : (reading.scenes[0]?.id ?? ""));
}

const check = whenStill(300, async () => {
  const asked = { text: area.value, story };
  try {
    const answer = await ask("check", asked);
    if (asked.text !== area.value || asked.story !== story) return;
    takeIn(answer);
    desk.dataset.checked = "";
  } catch {
    Object.assign(byId("verdict"), { textContent: "Not checked", className: "grow muted" });
    check(3000);
  }
});

function recheck(wait) {
  delete desk.dataset.checked;
  check(wait);
}

// What a control does. It is busy meanwhile, and a refusal is told.
function on(control, type, work) {
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    if (control.getAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await work(event);
    } catch (error) {
      toast(complaint(error));
    } finally {
      control.removeAttribute("aria-busy");
    }
  });
}

async function edit(path, dialog, more) {
  const asked = { ...question(), ...more };
  const answer = await ask(path, asked);
  if (asked.text !== area.value) throw new Error("The text changed meanwhile. Try again.");
  dialog.close();
  if (answer.scene) show("text");
  wanted = answer.scene ?? "";
  editor.rewrite(answer.text);
  recheck(0);
}

async function tableAt(path) {
  return (await ask(path, { ...question(), name: localStorage.getItem("name") ?? "" })).go;
}

on(byId("new-scene"), "submit", async ({ target, submitter }) => {
  await edit("scene", byId("new-scene"), { new: target.elements.new.value, kind: submitter?.value ?? "choices" });
  target.reset();
});
on(byId("pick"), "click", () => openPicker(sceneCalled(inHand).picture, shownPicture()));
on(byId("use-picture"), "click", () => edit("picture", byId("pictures"), { picture: picture() }));
on(byId("copy"), "click", async () => location.assign((await ask("copy", { text: area.value })).go));
on(byId("set-table"), "click", async () => location.assign(await tableAt("table")));

// The tab is opened first, since a browser allows one only in answer to a tap.
on(byId("play"), "click", async () => {
  const tab = window.open();
  try {
    (tab ?? window).location.assign(location.origin + (await tableAt("play")));
  } catch (error) {
    tab?.close();
    throw error;
  }
});

on(byId("bots"), "click", async () => {
  const asked = question();
  byId("tracks").textContent = "The bots are playing…";
  const answer = await ask("bots", asked, BOTS_MS).finally(() => byId("tracks").replaceChildren());
  if (asked.text !== area.value) throw new Error("The story changed while the bots played. Send them again.");
  byId("tracks").innerHTML = answer.tracks;
  graph.draw(answer.graph);
  tracked = true;
});

for (const button of document.querySelectorAll("[data-download]")) {
  on(button, "click", () => {
    const text = `#:schema ${location.origin}/pack.schema.json\n${area.value.replace(/^#:schema .*\n/, "")}`;
    const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
    const words = byId("title")
      .textContent.toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? ["pack"];
    element("a", { href, download: `${words.join("-")}.toml` }).click();
    byId("more").close();
  });
}

desk.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-show], [data-line], [data-scene]");
  const { show: pane, line, scene } = control?.dataset ?? {};
  if (pane) show(pane);
  if (line) editor.goTo(Number(line));
  if (scene && sceneCalled(scene)) {
    const onGraph = control.matches(".box");
    if (onGraph && !isShown("text")) show("text");
    goToScene(scene, onGraph && matchMedia("(pointer: fine)").matches);
  } else if (scene) {
    const from = reading.scenes.find((one) => one.ways.some((way) => way.to === scene));
    if (from) goToScene(from.id, false);
    byId("new-scene").querySelector("input").value = scene;
    byId("new-scene").showModal();
  }
});

byId("scene").addEventListener("change", ({ target }) => goToScene(target.value, false));
byId("rules").addEventListener("change", () => preview());
byId("spelling").addEventListener("change", ({ target }) => area.setAttribute("spellcheck", target.checked));
byId("story").addEventListener("change", ({ target }) => {
  editor.goTo(reading.stories[target.value].line, false);
  followCaret();
});
area.addEventListener("input", () => {
  changed(area.value);
  recheck();
});
// Until the text is checked, its scenes' lines are out of date.
for (const type of ["click", "keyup"]) area.addEventListener(type, () => "checked" in desk.dataset && followCaret());
addEventListener("resize", markTabs);
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  toast("Your draft is saved as you type. Download gives you a file.");
});

function follow(text) {
  editor.load(text);
  recheck(0);
}

markTabs();
try {
  follow(await open(follow));
  editor.goTo(Number(sessionStorage.getItem(`desk line ${draft.id}`) ?? 1), false);
} catch (error) {
  Object.assign(byId("trouble"), { textContent: complaint(error), hidden: false });
}
