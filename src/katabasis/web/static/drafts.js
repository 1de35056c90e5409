// What is typed into a move's form and not yet sent. It is kept for this browser tab, and for one seat only.
import { base } from "./socket.js";

const FIELD = "textarea, select, input:not([type=hidden], [type=file])";
// A number left in a closed dialog would be saved unnoticed with the next edit, so there only words are kept.
const WORDS = "textarea, input:not([type]), input[type=text]";

const owners = new WeakMap();
const seatNow = () => document.getElementById("screen").dataset.seat;
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const held = (field) => (isTick(field) ? field.checked : field.value);

function fieldsOf(form) {
  const kept = form.closest("dialog") ? WORDS : FIELD;
  return [...form.elements].filter((field) => field.name && field.matches(kept));
}

function drawn(field) {
  if (!field.options) return isTick(field) ? field.defaultChecked : field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

// A draft belongs to a seat, a place on the screen, and what its move is about.
function ownerOf(form) {
  const [seat, move] = [seatNow(), form.dataset.move];
  const about = Object.entries(JSON.parse(move)).filter(([name]) => !form.elements.namedItem(name));
  const place = [form.closest("[data-region]")?.dataset.region, form.getAttribute("id")];
  return { seat, move, key: JSON.stringify(["draft", base, seat, place, about]) };
}

function save(form) {
  if (!owners.has(form)) owners.set(form, ownerOf(form));
  const { key } = owners.get(form);
  const edited = fieldsOf(form).filter((field) => held(field) !== drawn(field));
  const draft = edited.map((field) => [nameOf(field), { was: drawn(field), now: held(field) }]);
  if (draft.length) sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(draft)));
  else sessionStorage.removeItem(key);
}

// An edit of something that has since changed is not put back, since saving it would undo that change.
function fill(form, draft) {
  for (const field of fieldsOf(form)) {
    const edit = draft[nameOf(field)];
    if (!edit || edit.was !== drawn(field)) continue;
    if (isTick(field)) field.checked = edit.now;
    else if (!field.options || [...field.options].some(({ value }) => value === edit.now)) field.value = edit.now;
  }
}

function restore(form) {
  const before = owners.get(form);
  if (before?.seat === seatNow() && before.move === form.dataset.move) return;
  const owner = ownerOf(form);
  const draft = sessionStorage.getItem(owner.key);
  owners.set(form, owner);
  if (before?.seat === owner.seat) sessionStorage.removeItem(before.key);
  else if (before) form.reset();
  if (draft && before?.seat !== owner.seat) fill(form, JSON.parse(draft));
  if (draft || before) save(form);
}

export function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-move]")) restore(form);
}

// Gives what to call once the move is made. By then the form may be another seat's.
export function sending(form) {
  restore(form);
  const { seat, key } = owners.get(form);
  return () => {
    sessionStorage.removeItem(key);
    if (owners.get(form).seat === seat) form.reset();
  };
}

document.addEventListener("input", ({ target }) => target.form?.dataset.move && save(target.form));
document.addEventListener(
  "reset",
  ({ target }) => owners.has(target) && sessionStorage.removeItem(owners.get(target).key),
);
