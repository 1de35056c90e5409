// What every page needs: forms that lose nothing when refused, dialogs, and copying.
import "./dialogs.js";
import { morph } from "./morph.js";
import { answerTo, complaint } from "./requests.js";
import { toast } from "./toast.js";

const byId = (id) => document.getElementById(id);
// What is chosen or sent while the options are being redrawn waits its turn, or a busy form would drop it.
let redrawn = Promise.resolve();

function fillNames(root) {
  for (const input of root.querySelectorAll("[data-remember]")) {
    if (input.type === "hidden" || !input.value) input.value = localStorage.getItem("name") ?? input.value;
  }
}

async function post(form, url, submitter) {
  if (form.ariaBusy) return;
  fillNames(form);
  const body = new FormData(form);
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const faults = form.querySelector("[data-faults]");
  form.ariaBusy = "true";
  try {
    const reply = await (await answerTo(fetch(url, { method: "POST", body }))).json();
    const name = form.querySelector("[data-remember]:not([type=hidden])")?.value.trim();
    if (name) localStorage.setItem("name", name);
    if (faults) faults.textContent = "";
    if (reply.go) location.assign(reply.go);
    else if (reply.into) show(byId(reply.into), reply.html);
    else if (reply.say) finish(form, reply.say);
    else if (!byId("table")) location.reload();
  } catch (error) {
    if (!faults) return toast(complaint(error));
    faults.textContent = complaint(error);
    faults.scrollIntoView({ block: "center" });
  } finally {
    form.ariaBusy = null;
  }
}

function finish(form, message) {
  form.reset();
  form.closest("dialog")?.close();
  toast(message);
}

function show(element, html) {
  morph(element, html);
  if (element instanceof HTMLDialogElement && !element.open) element.showModal();
}

// The clipboard API is withheld on plain http, which is how a LAN address is reached.
function copy(button) {
  const area = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, className: "sr-only" });
  button.after(area);
  area.select();
  toast(document.execCommand("copy") ? "Copied." : "Select the text and copy it by hand.");
  area.remove();
  button.focus();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-post]")) return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  redrawn.then(() => post(form, form.getAttribute("action"), event.submitter));
});

document.addEventListener("change", ({ target }) => {
  const { form } = target;
  if (target.closest("[data-redraws]")) redrawn = redrawn.then(() => post(form, form.dataset.redraw));
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-back]");
  if (!button) return;
  if ("copy" in button.dataset) copy(button);
  else if (history.length > 1) history.back();
  else location.assign("/");
});

fillNames(document);
