// Keeps a map image in proportion: the GM says how many squares across it is, and the other number follows.
const LONGER_SIDE = 60;
const MOST = 200;

const fit = (squares) => Math.min(Math.max(Math.round(squares), 1), MOST);

function set(field, squares) {
  field.value = fit(squares);
}

document.addEventListener("image", ({ target: { form }, detail: { width, height } }) => {
  if (!form?.querySelector("[data-squares]")) return;
  // Rooms may have been marked on the picture that this one replaces.
  const replacing = form.elements.image.defaultValue;
  if (!replacing) set(form.elements.width, (LONGER_SIDE * width) / Math.max(width, height));
  set(form.elements.height, (form.elements.width.value * height) / width);
});

document.addEventListener("input", ({ target }) => {
  const picture = target.matches("[data-squares] [name=width]") && target.form.querySelector("img");
  if (picture?.naturalWidth && target.value)
    set(target.form.elements.height, (target.value * picture.naturalHeight) / picture.naturalWidth);
});
