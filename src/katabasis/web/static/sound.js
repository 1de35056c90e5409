// Sounds the cues that arrive, reads the story aloud, and calls a player whose turn it is.
import { instruments } from "./instruments.js";

const onTv = document.body.matches(".tv");
const usual = onTv ? ["dice", "bark", "lyre"] : [];
const key = (name) => `${onTv ? "tv" : "phone"} sound ${name}`;
const isOn = (name) => (localStorage.getItem(key(name)) ?? String(usual.includes(name))) === "true";
const cues = () => [...document.querySelectorAll("[data-cue]")];
const screen = () => document.getElementById("screen").dataset;
const switches = [...document.querySelectorAll("[data-switch]")];

let audio;
let held = [];
let reached = Infinity;
let quietFrom = 0;
let last = { ...screen() };

// Browsers let sound start only from a tap or a key.
function wake() {
  if (!Object.keys(instruments).some(isOn)) return;
  audio ??= new AudioContext();
  audio.resume();
}

function play(name) {
  if (!isOn(name) || !audio || quietFrom > audio.currentTime + 2) return;
  const at = Math.max(audio.currentTime + 0.02, quietFrom);
  quietFrom = at + instruments[name](audio, at);
}

// A sentence at a time, since some browsers give up on a long utterance.
function read(words) {
  for (const sentence of isOn("voice") ? words.split(/([^.!?]+[.!?]+[”’"]?)/).filter((one) => one.trim()) : []) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { lang: "en-GB" }));
  }
}

function call() {
  play("chime");
  if (isOn("buzz")) navigator.vibrate?.([90, 60, 90]);
}

// The TV's stage holds cues back until it reaches their moment.
export function soundUpTo(number) {
  reached = number;
  const due = held.filter((cue) => +cue.dataset.cue <= number);
  held = held.filter((cue) => !due.includes(cue));
  for (const name of new Set(due.map((cue) => cue.dataset.sound))) if (name in instruments) play(name);
  // The voice does not fall ever further behind a table that has moved on.
  if (isOn("voice") && due.some((cue) => cue.dataset.sound === "lyre")) speechSynthesis.cancel();
  for (const cue of due) read(cue.textContent);
}

export function sound() {
  const [before, now] = [last, { ...screen() }];
  last = now;
  // Each seat numbers its events differently.
  const fresh = before.seat === now.seat ? cues().filter((cue) => +cue.dataset.cue > +before.revision) : [];
  held.push(...fresh.map((cue) => cue.cloneNode(true)));
  soundUpTo(reached);
  if ("awaited" in now && !("awaited" in before)) call();
}

for (const input of switches) {
  const name = input.dataset.switch;
  input.checked = isOn(name);
  if ((name === "buzz" && !navigator.vibrate) || (name === "voice" && !window.speechSynthesis)) {
    input.disabled = true;
    input.parentElement.append(" (not in this browser)");
  }
  input.addEventListener("change", () => {
    localStorage.setItem(key(name), input.checked);
    wake();
    if (name in instruments) play(name);
    if (name === "buzz" && input.checked) navigator.vibrate(90);
    if (name === "voice") speechSynthesis.cancel();
    if (name === "voice") read(cues().findLast((cue) => cue.dataset.sound === "lyre")?.textContent ?? "");
  });
}
for (const kind of ["click", "keydown"]) document.addEventListener(kind, wake);
