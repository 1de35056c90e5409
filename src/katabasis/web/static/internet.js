// The front page has no socket, so it asks how the tunnel is doing.
import { morph } from "./morph.js";

const place = document.getElementById("internet");
let drawn = "";

async function look() {
  if (!place.querySelector("[data-internet=off]")) {
    const response = await fetch("/internet").catch(() => null);
    const html = response?.ok ? (await response.json()).html : drawn;
    if (html !== drawn) morph(place, html);
    drawn = html;
  }
  setTimeout(look, 1000);
}

look();
