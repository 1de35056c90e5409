// A player's news stays until they say that they have it. A style sheet hides it, so no redrawing brings it back.
import { followBeats } from "../beats.js";

const KEY = `news ${location.pathname}`;
const KEPT = 200;
const sheet = new CSSStyleSheet();
let seen = JSON.parse(localStorage.getItem(KEY)) ?? [];

function hideSeen() {
  const unseen = `.news-item${seen.map((id) => `:not(#${CSS.escape(id)})`).join("")}`;
  sheet.replaceSync(`.news:has(${unseen}), ${unseen} { display: flex; }
    #game:has(.news):not(:has(${unseen})) .death-over { display: none; }`);
  followBeats();
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#got-it")) return;
  const ids = [...document.querySelectorAll(".news-item")].map((item) => item.id);
  seen = [...new Set([...seen, ...ids])].slice(-KEPT);
  hideSeen();
  scrollTo(0, 0);
  document.getElementById("game").focus({ preventScroll: true });
  localStorage.setItem(KEY, JSON.stringify(seen));
});
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
hideSeen();
