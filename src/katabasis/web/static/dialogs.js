// Opening and closing dialogs. One that is dismissed forgets its edits.

function dismiss(dialog) {
  for (const form of dialog.querySelectorAll("form")) form.reset();
  dialog.close();
}

// For a dialog that closes because of something else. Writing in it is kept, to be finished later.
export function putAway(dialog) {
  for (const form of dialog.querySelectorAll("form:not(:has(textarea))")) form.reset();
  dialog.close();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement && !target.querySelector("textarea")) return dismiss(target);
  const button = target.closest("[data-open], [data-close], [data-hide]");
  if (!button) return;
  if ("close" in button.dataset) dismiss(button.closest("dialog"));
  if ("open" in button.dataset) document.getElementById(button.dataset.open).showModal();
  if ("hide" in button.dataset) button.closest(".banner").hidden = true;
});

// A file field has a `cancel` of its own.
document.addEventListener("cancel", ({ target }) => target instanceof HTMLDialogElement && dismiss(target), true);
