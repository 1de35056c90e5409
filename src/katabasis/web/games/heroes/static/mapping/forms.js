// The key's forms. Writing is saved when its writer turns to something else, and a choice as soon as it is made.
const PATIENCE_MS = 2500;

const isEdited = (field) => {
  if (field.options) return [...field.options].some((one, n) => n && one.selected !== one.defaultSelected);
  if (field.matches("[type=checkbox], [type=radio]")) return field.checked !== field.defaultChecked;
  return field.matches("input:not([type=file]), textarea") && field.value !== field.defaultValue;
};
const hasEdits = (form) => [...form.elements].some(isEdited);

function say(form, words) {
  const status = form.querySelector("[data-saved]");
  if (status) status.textContent = words;
}

// A form is reset once its move is made. One that is refused keeps its draft.
function save(form) {
  const { then } = form.dataset;
  delete form.dataset.then;
  form.requestSubmit();
  if (then) form.dataset.then = then;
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
document.addEventListener("change", ({ target }) => target.form?.matches("[data-at-once]") && target.form.requestSubmit());
document.addEventListener("input", ({ target: { form } }) => form && say(form, hasEdits(form) ? "Not saved yet" : ""));
// After the redrawing that the move brings, which would empty it.
document.addEventListener("reset", ({ target }) => setTimeout(() => say(target, hasEdits(target) ? "" : "Saved"), 200));
