// The live table: applies what the server draws, and keeps the reader's place in it.
import "./images.js";
import "./keypad.js";
import "./moves.js";
import { followBeats } from "./beats.js";
import { putAway } from "./dialogs.js";
import { restoreDrafts } from "./drafts.js";
import { loadPanels } from "./panels.js";
import { forgetAllBut, redraw } from "./regions.js";
import { follow } from "./socket.js";
import { sound } from "./sound.js";
import { stage } from "./stage.js";
import { raiseToast } from "./toast.js";

const byId = (id) => document.getElementById(id);
const title = document.title;
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const dicePrompt = () => document.querySelector("[data-throw]");
let movedSinceTop = false;

async function update(changed, whole) {
  const focused = document.activeElement;
  const lines = new Set([...document.querySelectorAll("#log li")].map((line) => line.id));
  const top = document.querySelector("[data-top]")?.dataset.top;
  const { seat } = byId("screen").dataset;
  const waiting = byId("waiting")?.textContent;
  const asked = dicePrompt();
  if (whole) forgetAllBut(changed);
  redraw(document.body.matches(".tv") ? stage(changed) : changed);
  restoreDrafts();
  if (!asked && dicePrompt()) document.querySelectorAll("dialog[open]").forEach(putAway);
  raiseToast();

  if (seat === byId("screen").dataset.seat) announce(lines, waiting);
  if (movedSinceTop && top !== document.querySelector("[data-top]")?.dataset.top) {
    movedSinceTop = false;
    scrollTo(0, 0);
  }
  followBeats();
  markTitle();
  // Not after the paint, which a tab in the background never gets.
  sound();

  // Moving the focus forces a layout and a request takes time to start, so the result is shown first.
  await painted();
  const lost = !focused.isConnected || focused === byId("game");
  if (lost && document.activeElement.matches("body, #game")) refocus();
  loadPanels();
}

function announce(known, waiting) {
  const news = [...document.querySelectorAll("#log li")].filter((line) => !known.has(line.id)).reverse();
  if (byId("waiting")?.matches(".yours") && (news.length || waiting !== byId("waiting").textContent))
    news.push(byId("waiting"));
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

document.addEventListener("move", () => {
  movedSinceTop = true;
});
follow(update);
followBeats();
restoreDrafts();
markTitle();
loadPanels();
