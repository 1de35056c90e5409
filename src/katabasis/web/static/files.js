// A browser will not send a file that has changed since it was chosen, and says only that the network failed.

let repeating = false;

function inputsWithFiles(form) {
  return [...(form?.querySelectorAll("input[type=file]") ?? [])].filter((input) => input.files.length);
}

async function changedFile(input) {
  for (const file of input.files) {
    try {
      await file.arrayBuffer();
    } catch {
      return file;
    }
  }
}

function askAgain(input, file) {
  const message = `${file.name} has changed since you chose it. Choose it again.`;
  const faults = input.form.querySelector("[data-faults]");
  input.closest("details")?.setAttribute("open", "");
  if (faults) faults.textContent = message;
  else alert(message);
  input.focus();
}

async function holdUntilChecked(event, form, repeat) {
  const inputs = inputsWithFiles(form);
  if (repeating || !inputs.length) return;
  event.preventDefault();
  event.stopPropagation();
  for (const input of inputs) {
    const file = await changedFile(input);
    if (file) return askAgain(input, file);
  }
  repeating = true;
  repeat();
  repeating = false;
}

function announceChange(control) {
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

window.addEventListener(
  "submit",
  (event) =>
    holdUntilChecked(event, event.target, () => (event.submitter ?? event.target.querySelector("button")).click()),
  true,
);

window.addEventListener(
  "change",
  (event) => {
    const { target } = event;
    if (target.closest("[data-redraws]")) holdUntilChecked(event, target.form, () => announceChange(target));
  },
  true,
);

// Choosing the same file again is no change to the browser, though the file may have been mended.
document.addEventListener("cancel", ({ target }) => {
  if (target.files?.length) announceChange(target);
});

// A radio that has been touched no longer follows its attribute, and a pack may select a monster and a story.
const options = document.getElementById("options");
if (options) {
  new MutationObserver((changes) => {
    for (const { target } of changes) target.checked ||= target.defaultChecked;
  }).observe(options, { subtree: true, attributeFilter: ["checked"] });
}
