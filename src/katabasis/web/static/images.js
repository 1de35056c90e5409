// Uploads an image as soon as it is chosen, so that a move need only carry its id.
import { answerTo, complaint } from "./requests.js";
import { base } from "./socket.js";

const LARGEST = 25_000_000;
const HINT = "PNG, JPEG or WebP, up to 25 MB. A photograph will do.";

const progress = new WeakMap();
const chooserIn = (field) => field.querySelector("[type=file]");
const idIn = (field) => field.querySelector("[name=image]");

export async function upload(file) {
  if (file.size > LARGEST) throw new Error(`An image may be at most ${LARGEST / 1e6} MB.`);
  return (await answerTo(fetch(`${base}/images`, { method: "POST", body: file }))).json();
}

// Changes only what differs, since it runs again after every change to the page.
function draw(field) {
  const { value } = idIn(field);
  const { words = value ? "" : HINT, failed = false } = progress.get(field) ?? {};
  const says = field.querySelector("[data-image-says]");
  if (says.textContent !== words) says.textContent = words;
  says.classList.toggle("bad", failed);
  says.classList.toggle("muted", !failed);
  field.querySelector("[data-image-chosen]").hidden = !value;
  const preview = field.querySelector("[data-image-preview]");
  const src = value ? `${base}/images/${value}` : undefined;
  if (preview.firstChild?.getAttribute("src") === src) return;
  const picture = Object.assign(new Image(), { loading: "lazy", alt: "The chosen picture" });
  if (src) picture.src = src;
  preview.replaceChildren(...(src ? [picture] : []));
}

function drawAll() {
  document.querySelectorAll("[data-image-field]").forEach(draw);
}

function choose(field, id) {
  progress.delete(field);
  idIn(field).value = id;
  idIn(field).dispatchEvent(new Event("input", { bubbles: true }));
}

async function send(field, file) {
  const chooser = chooserIn(field);
  const sending = { words: `Sending ${file.name}…` };
  progress.set(field, sending);
  chooser.setCustomValidity("The picture is still being sent. Try again in a moment.");
  draw(field);
  const outcome = await upload(file).catch((error) => error);
  if (progress.get(field) !== sending) return;
  chooser.setCustomValidity("");
  chooser.value = "";
  if (outcome instanceof Error) progress.set(field, { words: `${file.name}: ${complaint(outcome)}`, failed: true });
  else {
    choose(field, outcome.id);
    idIn(field).dispatchEvent(new CustomEvent("image", { bubbles: true, detail: outcome }));
  }
  draw(field);
}

document.addEventListener("change", ({ target }) => {
  const field = target.closest("[data-image-field]");
  if (field && target.files?.length) send(field, target.files[0]);
});

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-image-remove]")?.closest("[data-image-field]");
  if (!field) return;
  chooserIn(field).setCustomValidity("");
  choose(field, "");
  draw(field);
  chooserIn(field).focus();
});

document.addEventListener("reset", ({ target }) => {
  for (const field of target.querySelectorAll("[data-image-field]")) {
    progress.delete(field);
    chooserIn(field).setCustomValidity("");
  }
  setTimeout(drawAll);
});

new MutationObserver(drawAll).observe(document.getElementById("table"), { subtree: true, childList: true });
// Once the drafts are back in their forms.
setTimeout(drawAll);
