// The keys for real dice. Each adds or removes one whole die, whatever was typed before it.

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-append], [data-backspace]");
  if (!key) return;
  const input = key.closest(".dock").querySelector("input");
  const faces = input.value.split(/[\s,]+/).filter(Boolean);
  if (key.dataset.append) faces.push(key.dataset.append);
  else faces.pop();
  input.value = faces.map((face) => `${face} `).join("");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
