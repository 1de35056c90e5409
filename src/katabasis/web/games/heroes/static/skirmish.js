// The fight's small comforts: a roll shows for a moment on any tab, and a player's turn is felt.
const SHOWN_MS = 4500;
const SECRET = "#roller input[name=secret]";

const byId = (id) => document.getElementById(id);
const rollsSeen = () => +(byId("latest-roll")?.dataset.number ?? 0);
const seatNow = () => byId("screen").dataset.seat;
const secrecyKey = () => `secret ${location.pathname} ${seatNow()}`;
let [seen, seat] = [rollsSeen(), seatNow()];
let [mine, passed, timer] = [false, false, 0];

function showRoll() {
  const fresh = rollsSeen() > seen && seat === seatNow() && !document.body.matches(".tv");
  [seen, seat] = [rollsSeen(), seatNow()];
  if (!fresh || byId("dice-tray")?.open) return;
  byId("latest-roll").classList.add("shown");
  clearTimeout(timer);
  timer = setTimeout(() => byId("latest-roll")?.classList.remove("shown"), SHOWN_MS);
}

function callTurn() {
  const now = Boolean(document.querySelector(".your-turn"));
  if (now && !mine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  if (now && !document.title.startsWith("●")) document.title = `● ${document.title}`;
  mine = now;
}

// Only whoever passed the turn is taken to it, so that nobody's page moves under their thumb.
function followTurn() {
  if (passed) document.querySelector(".turn-row[aria-current]")?.scrollIntoView({ block: "nearest" });
  passed = false;
}

// The roller is cleared after each roll, but whoever asked for secrecy has it until they say otherwise.
function keepSecrecy() {
  const box = document.querySelector(SECRET);
  if (box) box.checked = sessionStorage.getItem(secrecyKey()) === "true";
}

new MutationObserver(() => {
  keepSecrecy();
  followTurn();
  showRoll();
  callTurn();
}).observe(byId("table"), { subtree: true, attributeFilter: ["data-revision"] });
keepSecrecy();
callTurn();

document.addEventListener("click", ({ target }) => {
  passed = Boolean(target.closest(".turn-dock button[data-move]"));
});

document.addEventListener("change", ({ target }) => {
  if (target.matches(SECRET)) sessionStorage.setItem(secrecyKey(), target.checked);
  if (target.form?.matches("[data-on-change]") && target.value) target.form.requestSubmit();
});

// A roll that is made again brings its dice and reason. They must be in place before the move is read from the form.
document.addEventListener(
  "submit",
  ({ target, submitter }) => {
    if (!submitter?.dataset.dice) return;
    target.querySelector("input[name=dice]").value = submitter.dataset.dice;
    if (submitter.dataset.why) target.elements.why.value = submitter.dataset.why;
  },
  true,
);

document.addEventListener("reset", ({ target }) => target.matches("#roller") && setTimeout(keepSecrecy));
