// The fight's small comforts: a roll shows for a moment on any tab, and a player's turn is felt.
const SHOWN_MS = 4500;

const byId = (id) => document.getElementById(id);
const rollsSeen = () => +(byId("latest-roll")?.dataset.number ?? 0);
const seatNow = () => byId("screen").dataset.seat;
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

new MutationObserver(() => {
  followTurn();
  showRoll();
  callTurn();
}).observe(byId("table"), { subtree: true, attributeFilter: ["data-revision"] });
callTurn();

document.addEventListener("click", ({ target }) => {
  passed = Boolean(target.closest(".turn-dock button[data-move]"));
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-on-change]") && target.value) target.form.requestSubmit();
});

// A roll that is made again brings its reason. It must be in place before the move is read from the form.
document.addEventListener(
  "submit",
  ({ target, submitter }) => {
    if (submitter?.dataset.why) target.elements.why.value = submitter.dataset.why;
  },
  true,
);

// The roller is cleared after each roll, but whoever asked for secrecy has it until they say otherwise.
document.addEventListener("reset", ({ target }) => {
  const secret = target.matches("#roller") && target.elements.secret;
  if (!secret?.checked) return;
  setTimeout(() => {
    secret.checked = true;
    secret.dispatchEvent(new Event("input", { bubbles: true }));
  });
});
