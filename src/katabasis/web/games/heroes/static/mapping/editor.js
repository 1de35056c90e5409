// The dungeon editor. The server draws the floor; this adds the view, the tool's marks, and the moves.
import { complaint } from "/static/requests.js";
import { base, connect, deliver } from "/static/socket.js";
import { toast } from "/static/toast.js";
import { Camera } from "./camera.js";
import { keepWriting, sayWhatIsSaved } from "./forms.js";
import { followKeys, followPointers } from "./gestures.js";
import { cornersOf } from "./shapes.js";
import { erasing, TOOLS } from "./tools.js";

const GRIP_PIXELS = 22;
const ZOOMS = { in: 1.4, out: 1 / 1.4 };

const byId = (id) => document.getElementById(id);
const board = () => byId("board");
const toolName = () => document.querySelector("#tools :checked").value;
const watcher = new MutationObserver(paint);
let [read, floor, plan] = ["", null, null];

function chosen() {
  const args = new URLSearchParams(location.search);
  const corridor = floor.corridors.find(({ number }) => String(number) === args.get("corridor"));
  return floor.rooms.find(({ id }) => id === args.get("room")) ?? corridor;
}

const scene = () => ({ ...floor, chosen: chosen(), grip: GRIP_PIXELS / editor.camera.pixels });

const editor = {
  camera: null,
  cursor: null,
  spotAt: (point) => editor.camera.spotAt(point).map((at) => Math.min(Math.max(at, 0), floor.most - 0.01)),
  drag: (from, to) => TOOLS[toolName()].drag?.(scene(), from, to),
  tap: (spot) => TOOLS[toolName()].tap(scene(), spot),
  eraseChosen: () => chosen() && editor.carryOut(erasing(chosen())),
  show(next) {
    plan = next;
    paint();
  },
  async carryOut(made) {
    const { move, choose, say, ask } = made ?? {};
    if (say) toast(say);
    if (ask && !confirm(ask)) return editor.show(null);
    editor.show(move && made);
    try {
      if (move) await play(move);
      if (choose) await lookAt(addressOf(choose));
    } catch (error) {
      toast(complaint(error));
    }
    if (plan === made) editor.show(null);
  },
};

async function play(move) {
  const offered = floor.moves[move.verb];
  const whole = { ...offered, ...("floor" in offered && { floor: floor.floor }), ...move };
  await keepWriting();
  await deliver(byId("screen").dataset.seat, whole);
}

function addressOf(choice) {
  const url = new URL(location.href);
  for (const name of ["room", "corridor", "trigger", "kind"]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries({ ...choice, floor: floor.floor })) url.searchParams.set(name, value);
  url.hash = "";
  return url.href;
}

// The page stays, and its socket is opened anew for the new address.
async function lookAt(url, remember = "replaceState") {
  await keepWriting();
  if (url === location.href) return;
  history[remember](null, "", url);
  connect();
  paint();
}

function mark(tag, kind, attributes) {
  const element = document.createElementNS(board().namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value * floor.unit);
  element.setAttribute("class", kind);
  return element;
}

function marks() {
  const [thing, { pixels }] = [chosen(), editor.camera];
  const rect = (kind, [x, y, width, height], round) =>
    mark("rect", kind, { x, y, width, height, ...(round && { rx: width / 2, ry: height / 2 }) });
  const made = (thing?.boxes ?? []).map((box) => rect("picked", box));
  if (thing && toolName() === "select")
    made.push(...cornersOf(thing.boxes[0]).map(([cx, cy]) => mark("circle", "handle", { cx, cy, r: 7 / pixels })));
  made.push(...(plan?.boxes ?? []).map((box) => rect("ghost", box, plan.round)));
  if (editor.cursor) made.push(rect("cursor", [editor.cursor[0] - 0.5, editor.cursor[1] - 0.5, 1, 1]));
  return made;
}

function hint() {
  const { width, height } = plan?.move ?? {};
  if (width) return `${width} by ${height} squares`;
  return editor.cursor ? `Column ${editor.cursor[0] - 0.5}, row ${editor.cursor[1] - 0.5}` : TOOLS[toolName()].hint;
}

// A redrawing by the server takes away all that was added here, so this follows each one.
function paint() {
  if (!board()) return;
  if (board().dataset.shapes !== read) {
    read = board().dataset.shapes;
    floor = JSON.parse(read);
    const key = JSON.stringify(["camera", base, floor.dungeon, floor.floor, floor.picture]);
    if (editor.camera?.key !== key) editor.camera = new Camera(key, board, floor);
  }
  board().setAttribute("viewBox", editor.camera.view.map((length) => length * floor.unit).join(" "));
  board().dataset.tool = toolName();
  byId("marks").replaceChildren(...marks());
  if (byId("tool-hint").textContent !== hint()) byId("tool-hint").textContent = hint();
  sayWhatIsSaved();
  watcher.takeRecords();
}

async function follow(link) {
  if (!link.matches("[data-look]")) {
    await keepWriting();
    return location.assign(link.href);
  }
  await lookAt(link.href, "pushState");
  if (chosen()) editor.camera.bringIntoView(chosen().boxes[0]);
  paint();
  if (!link.closest("#key")) return;
  byId("key").focus({ preventScroll: true });
  if (byId("key").getBoundingClientRect().top < 0) byId("key").scrollIntoView();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-zoom], #undo-edit, #game a[href]");
  if (!control || !board()) return;
  const { zoom } = control.dataset;
  if (zoom) {
    zoom === "fit" ? editor.camera.fit(floor) : editor.camera.zoom(ZOOMS[zoom]);
    paint();
  } else if (!control.href) byId("undo") ? byId("undo").click() : toast("There is nothing to undo.");
  else if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    follow(control);
  }
});
document.addEventListener("change", ({ target }) => target.name === "tool" && editor.show(null));
addEventListener("resize", paint);
addEventListener("popstate", () => keepWriting().then(connect));

watcher.observe(byId("game"), { subtree: true, childList: true, attributeFilter: ["viewBox", "data-shapes"] });
paint();
if (board() && !floor.rooms.length) document.querySelector("#tools [value=room]").click();
followPointers(editor);
followKeys(editor);
