// The Lab answers as the scores change, and keeps the address in step so that it can be shared.
import { morph } from "./morph.js";
import { complaint } from "./requests.js";

const byId = (id) => document.getElementById(id);
const form = byId("question");
let asking = false;
let typing;

const address = () => `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;

// One question is out at a time; whatever the form says by its answer is asked next.
async function ask() {
  if (asking) return;
  asking = true;
  document.body.classList.add("working");
  const asked = address();
  try {
    const page = new DOMParser().parseFromString(await (await fetch(asked)).text(), "text/html");
    for (const id of ["fault", "chance", "curves"]) morph(byId(id), page.getElementById(id).innerHTML);
    history.replaceState(null, "", asked);
  } catch (error) {
    byId("fault").textContent = complaint(error);
    for (const id of ["chance", "curves"]) byId(id).replaceChildren();
  }
  form.querySelector(".btn").hidden = !byId("fault").textContent;
  document.body.classList.remove("working");
  asking = false;
  if (asked !== address()) ask();
}

function step(input, by) {
  const { least, most } = input.dataset;
  input.value = Math.min(Math.max((parseInt(input.value) || 0) + by, least), most);
  ask();
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
form?.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(ask, 350);
});
form?.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(target.parentElement.querySelector("input"), Number(target.dataset.step));
});
form?.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !event.target.closest(".stepper")) return;
  event.preventDefault();
  step(event.target, by);
});

// A new report takes the focus, which shows it on a phone and has it read out.
const report = byId("report");
if (report) {
  new MutationObserver(() => {
    report.focus({ preventScroll: true });
    if (report.offsetTop > byId("trial").offsetTop) report.scrollIntoView();
  }).observe(report, { childList: true, characterData: true, subtree: true });
}
