// From a tap or a form to a move at the table.
import { putAway } from "./dialogs.js";
import { sending } from "./drafts.js";
import { complaint } from "./requests.js";
import { deliver } from "./socket.js";
import { toast } from "./toast.js";

const BUSY_MS = 150;

const inFlight = new Set();

// A button may name a form elsewhere on the page, whose fields then go with its move.
const fieldsFor = (control) => (control.hasAttribute("form") ? control.form : null);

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

async function play(control, move, options) {
  const key = JSON.stringify(move);
  const { seat } = document.getElementById("screen").dataset;
  if (inFlight.has(key) || (options.confirm && !confirm(options.confirm))) return;
  inFlight.add(key);
  // Dimming the control costs a frame, which would hold up a quick answer.
  const dimming = setTimeout(() => control.setAttribute("aria-busy", "true"), BUSY_MS);
  document.dispatchEvent(new Event("move"));
  // The new screen can arrive before the answer, and take the control away.
  const dialog = control.closest("dialog");
  const sent = control instanceof HTMLFormElement ? sending(control) : null;
  try {
    await deliver(seat, move);
    sent?.();
    fieldsFor(control)?.reset();
    if (options.clears) document.getElementById(options.clears)?.reset();
    if (dialog && !("stay" in options)) putAway(dialog);
    if (options.then) location.assign(options.then);
  } catch (error) {
    toast(complaint(error));
  } finally {
    inFlight.delete(key);
    clearTimeout(dimming);
    control.removeAttribute("aria-busy");
  }
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("button[data-move]");
  if (!control || (control.form?.dataset.move && control.type === "submit")) return;
  const fields = fieldsFor(control);
  play(control, fields ? filled(fields, control) : JSON.parse(control.dataset.move), { ...control.dataset });
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.move) return;
  event.preventDefault();
  play(form, filled(form, event.submitter), { ...form.dataset, ...event.submitter?.dataset });
});
