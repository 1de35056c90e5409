// The desk's questions to the server.
import { answerTo, fetchWithin } from "../requests.js";

export async function ask(path, body, ms = 30_000) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await answerTo(fetchWithin(ms, `/desk/${path}`, body ? post : {}))).json();
}

// Runs `work` once things have been still for a moment, and never twice at once.
export function whenStill(ms, work) {
  let timer;
  let running = false;
  let again = false;
  async function run() {
    again = running;
    if (running) return;
    running = true;
    try {
      await work();
    } finally {
      running = false;
      if (again) run();
    }
  }
  return (wait = ms) => {
    clearTimeout(timer);
    timer = setTimeout(run, wait);
  };
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
