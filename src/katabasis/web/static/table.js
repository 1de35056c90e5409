// The live table: sends moves, applies what the server draws, and finds its way back after a drop.
import { morph } from "./morph.js";
import { forgetAllBut, redraw } from "./regions.js";
import { answerTo, complaint, toast } from "./page.js";

const QUIET_MS = 5000;
const DEAD_MS = 9000;
const ANSWER_MS = 2000;
const BUSY_MS = 150;
const PATIENCE_MS = 20000;

const byId = (id) => document.getElementById(id);
const base = byId("table").dataset.base;
const title = document.title;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const inFlight = new Set();
const unanswered = new Map();
const fetched = new WeakMap();
let socket;
let heard = 0;
let drawnYet = false;
let movedSinceTop = false;

function query() {
  const args = new URLSearchParams(location.search);
  const { opened } = byId("screen").dataset;
  opened ? args.set("seat", opened) : args.delete("seat");
  return args;
}

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  heard = Date.now();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}/live?${query()}`);
  drawnYet = false;
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    byId("offline").hidden = true;
    document.body.dataset.live = "";
    if (data.startsWith("{")) toast(JSON.parse(data).error.message);
    else if (data !== "pong") receive(...data.split(/ (.*)/s));
  };
  socket.onclose = ({ code }) => code === 4404 ? location.reload() : goOffline();
}

function receive(subject, text) {
  if (subject === "draw") return update(JSON.parse(text));
  const answer = JSON.parse(text);
  unanswered.get(answer.id)?.(answer);
}

function goOffline() {
  for (const giveUp of unanswered.values()) giveUp();
  byId("offline").hidden = false;
  delete document.body.dataset.live;
}

function checkPulse() {
  const silence = Date.now() - heard;
  if (socket.readyState === WebSocket.CLOSED || silence > DEAD_MS) {
    goOffline();
    connect();
  } else if (silence > QUIET_MS && socket.readyState === WebSocket.OPEN) socket.send("ping");
}

async function update(changed) {
  const focused = document.activeElement;
  const lines = new Set([...document.querySelectorAll("#log li")].map((line) => line.id));
  const top = document.querySelector("[data-top]")?.dataset.top;
  const { seat } = byId("screen").dataset;
  const waiting = byId("waiting")?.textContent;
  // A socket's first message is the whole screen.
  if (!drawnYet) forgetAllBut(changed);
  drawnYet = true;
  redraw(changed);

  if (seat === byId("screen").dataset.seat) announce(lines, waiting);
  if (movedSinceTop && top !== document.querySelector("[data-top]")?.dataset.top) {
    movedSinceTop = false;
    scrollTo(0, 0);
  }
  // A reload must not lift a curtain that has since come down.
  if (!byId("screen").dataset.opened && new URLSearchParams(location.search).has("seat")) {
    history.replaceState(null, "", `${base}?${query()}`);
  }
  markTitle();

  // Moving the focus forces a layout and a request takes time to start, so the result is shown first.
  await painted();
  const lost = !focused.isConnected || focused === byId("game");
  if (lost && document.activeElement.matches("body, #game")) refocus();
  loadPanels();
}

function announce(known, waiting) {
  const news = [...document.querySelectorAll("#log li")].filter((line) => !known.has(line.id)).reverse();
  if (byId("waiting")?.matches(".yours") && (news.length || waiting !== byId("waiting").textContent)) news.push(byId("waiting"));
  if (news.length) byId("announcer").textContent = news.map((line) => line.textContent).join(" ");
}

// The control that had the focus is gone. From the dock, one Tab reaches the next thing to do.
function refocus() {
  const dock = document.querySelector(".dock.own") ?? document.querySelector("#game .dock");
  const field = matchMedia("(pointer: fine)").matches && dock?.querySelector("[data-focus]");
  if (dock) dock.tabIndex = -1;
  (field || dock || byId("game")).focus({ preventScroll: true });
}

function markTitle() {
  document.title = ("awaited" in byId("screen").dataset ? "● " : "") + title;
}

function loadPanels() {
  for (const panel of document.querySelectorAll("[data-panel]")) loadPanel(panel);
}

async function loadPanel(panel) {
  if (panel.closest("details:not([open]), dialog:not([open])")) return;
  const { seat, revision } = byId("screen").dataset;
  const url = new URL(`${base}/panels/${panel.dataset.panel}`, location.origin);
  url.searchParams.set(seat ? "seat" : "tv", seat);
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

function filled(form, submitter) {
  const move = JSON.parse(submitter?.dataset.move ?? form.dataset.move);
  const given = new FormData(form);
  for (const { name, type } of form.elements) {
    if (!(name in move) || type === "submit" || type === "button") continue;
    if (Array.isArray(move[name])) move[name] = given.getAll(name);
    else if (type === "checkbox") move[name] = given.has(name);
    else if (given.has(name)) move[name] = given.get(name);
  }
  if (submitter?.name) move[submitter.name] = submitter.value;
  return move;
}

// Gives nothing if the socket is down or slow.
async function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  const answer = await Promise.race([new Promise((done) => unanswered.set(message.id, done)), pause(ANSWER_MS)]);
  unanswered.delete(message.id);
  return answer;
}

// The same id is sent until the table answers, so a retry can never count twice.
async function deliver(seat, move) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answer = await send({ id, seat, move });
  if (answer?.error) throw new Error(answer.error.message);
  if (answer) return;
  const body = JSON.stringify({ id, move });
  for (const started = Date.now(); ; await pause(1000)) {
    try {
      const signal = AbortSignal.timeout(DEAD_MS);
      return await answerTo(fetch(`${base}/moves/${seat}`, { method: "POST", body, signal }));
    } catch (error) {
      const lost = error instanceof TypeError || error.name === "TimeoutError";
      if (!lost) throw error;
      if (Date.now() - started > PATIENCE_MS) throw new TypeError();
    }
  }
}

async function play(control, move, options) {
  const key = JSON.stringify(move);
  if (inFlight.has(key) || (options.confirm && !confirm(options.confirm))) return;
  inFlight.add(key);
  // Dimming the control costs a frame, which would hold up a quick answer.
  const dimming = setTimeout(() => { control.ariaBusy = "true"; }, BUSY_MS);
  movedSinceTop = true;
  // The new screen can arrive before the answer, and take the control away.
  const dialog = control.closest("dialog");
  try {
    await deliver(byId("screen").dataset.seat, move);
    if (control instanceof HTMLFormElement) control.reset();
    if (!("stay" in options)) dialog?.close();
    if (options.then) location.assign(options.then);
  } catch (error) {
    toast(complaint(error));
  } finally {
    inFlight.delete(key);
    clearTimeout(dimming);
    control.ariaBusy = null;
  }
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-append]");
  if (key) key.closest(".dock").querySelector("input").value += `${key.dataset.append} `;
  if (event.target.closest("[data-open]")) loadPanels();
  const control = event.target.closest("button[data-move], form[data-move] button:not([type=button])");
  if (!control) return;
  // The second half of a double tap would land on whatever the first has brought up.
  if (event.detail > 1 && !("repeat" in control.dataset)) return event.preventDefault();
  if (control.form?.dataset.move && control.type === "submit") return;
  play(control, JSON.parse(control.dataset.move), { ...control.dataset });
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.move) return;
  event.preventDefault();
  play(form, filled(form, event.submitter), { ...form.dataset, ...event.submitter?.dataset });
});

document.addEventListener("toggle", loadPanels, true);
document.addEventListener("change", loadPanels);
document.addEventListener("visibilitychange", checkPulse);
addEventListener("online", connect);
addEventListener("offline", goOffline);
setInterval(checkPulse, 1000);
connect();
markTitle();
loadPanels();
