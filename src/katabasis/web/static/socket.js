// The line to the table: it brings what to draw, delivers moves, and finds its way back after a drop.
import { answerTo, fetchWithin, isLost } from "./requests.js";
import { toast } from "./toast.js";

const QUIET_MS = 5000;
const DEAD_MS = 9000;
const ANSWER_MS = 2000;
const PROBE_MS = 4000;
const PATIENCE_MS = 20000;

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const unanswered = new Map();
let socket;
let draw;
let heard = 0;
let probing = false;

export const base = byId("table").dataset.base;

function query() {
  const args = new URLSearchParams(location.search);
  const { opened } = byId("screen").dataset;
  opened ? args.set("seat", opened) : args.delete("seat");
  return args;
}

// `update` is given the regions that changed, and whether they are the whole screen, as a socket's first are.
export function follow(update) {
  draw = update;
  document.addEventListener("visibilitychange", checkPulse);
  addEventListener("online", reconnect);
  addEventListener("offline", goOffline);
  setInterval(checkPulse, 1000);
  connect();
}

// Also for a page that has changed its own address.
export function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  heard = Date.now();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}/live?${query()}`);
  let draws = 0;
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    byId("offline").hidden = true;
    document.body.dataset.live = "";
    const [subject, text] = data.split(/ (.*)/s);
    if (data.startsWith("{")) toast(JSON.parse(data).error.message);
    else if (subject === "draw") draw(JSON.parse(text), draws++ === 0);
    else if (subject === "answer") settle(JSON.parse(text));
  };
  socket.onclose = ({ code }) => (code === 4404 ? location.reload() : goOffline());
}

// Firefox waits longer after each socket that fails, up to a minute, so none is opened until the server answers.
async function reconnect() {
  if (probing) return;
  probing = true;
  const probe = fetchWithin(PROBE_MS, "/static/icon.svg", { method: "HEAD", cache: "no-store" });
  if ((await probe.catch(() => null))?.ok) connect();
  probing = false;
}

function settle(answer) {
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
    reconnect();
  } else if (silence > QUIET_MS && socket.readyState === WebSocket.OPEN) socket.send("ping");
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
export async function deliver(seat, move) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answer = await send({ id, seat, move });
  if (answer?.error) throw new Error(answer.error.message);
  if (answer) return;
  const body = JSON.stringify({ id, move });
  for (const started = Date.now(); ; await pause(1000)) {
    try {
      return await answerTo(fetchWithin(DEAD_MS, `${base}/moves/${seat}`, { method: "POST", body }));
    } catch (error) {
      if (!isLost(error) || Date.now() - started > PATIENCE_MS) throw error;
    }
  }
}
