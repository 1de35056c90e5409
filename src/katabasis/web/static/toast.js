// A short message over the page.
const box = document.getElementById("toast");
let timer;

export function toast(message) {
  box.textContent = message;
  raiseToast();
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), 3000 + 50 * message.length);
}

// Only what is inside an open dialog shows above it. A popover would, but Safari has none before 17.
export function raiseToast() {
  const dialog = document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  const holder = (box.textContent && dialog) || document.body;
  if (box.parentElement !== holder) holder.append(box);
}

document.addEventListener("close", raiseToast, true);
