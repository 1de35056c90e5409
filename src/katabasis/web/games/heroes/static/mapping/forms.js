// The key's forms. Writing is saved when its writer turns to something else, and a choice as soon as it is made.
const PATIENCE_MS = 2500;

const isEdited = (field) => {
  if (field.options) return [...field.options].some((one, n) => n && one.selected !== one.defaultSelected);
  if (field.matches("[type=checkbox], [type=radio]")) return field.checked !== field.defaultChecked;
  return field.matches("input:not([type=file]), textarea") && field.value !== field.defaultValue;
};
const hasEdits = (form) => [...form.elements].some(isEdited);

const saved = new WeakSet();

export function sayWhatIsSaved() {
  for (const status of document.querySelectorAll("[data-saved]")) {
    const form = status.closest("form");
    const words = hasEdits(form) ? "Not saved yet" : saved.has(form) ? "Saved" : "";
    if (status.textContent !== words) status.textContent = words;
  }
}

// A form is reset once its move is made. One that is refused keeps its draft.
function save(form) {
  const { then } = form.dataset;
  delete form.dataset.then;
  form.requestSubmit();
  if (then) form.setAttribute("data-then", then);
  return new Promise((done) => {
    form.addEventListener("reset", done, { once: true });
    setTimeout(done, PATIENCE_MS);
  });
}

export async function keepWriting(except) {
  const forms = [...document.querySelectorAll("form[data-keep]")];
  await Promise.all(forms.filter((form) => form !== except && hasEdits(form) && form.checkValidity()).map(save));
}

document.addEventListener("submit", ({ target }) => target.dataset.then && keepWriting(target), true);
document.addEventListener(
  "change",
  ({ target }) => target.form?.matches("[data-at-once]") && target.form.requestSubmit(),
);
document.addEventListener("input", sayWhatIsSaved);
document.addEventListener("reset", ({ target }) => {
  saved.add(target);
  setTimeout(sayWhatIsSaved);
});

// A monster that the dungeon already has brings its hit points.
document.addEventListener("input", ({ target }) => {
  const name = target.list && target.value.trim().toLowerCase();
  const known = name && [...target.list.options].find(({ value }) => value.toLowerCase() === name);
  if (known && !target.form.elements.hp.value) target.form.elements.hp.value = known.dataset.hp;
});
