// The TV plays each moment out, one after another, and hurries when the table has got ahead of it.
import { keepTurning, pageOf, pagesIn, readingTime, turnTo } from "./leaves.js";
import { redraw } from "./regions.js";
import { soundUpTo } from "./sound.js";

const TICK = 100;
const TURN = 950;
const LINGER = 2200;
const MOST_WAITING = 10;
const screen = () => document.getElementById("screen").dataset;
const isDecision = (moment) => /data-kind="(roll|cards|clash)"/.test(moment.html);
const isFinal = (moment) => /data-kind="(account|winner)"/.test(moment.html);

// Each has the `scores` that follow it, which would give its result away if they were drawn first.
const queue = [];
let playing;
let skipped;
let seen = screen().showing === "lobby" ? 0 : +screen().revision;

// Takes its own regions from an update, and returns those that are to be drawn at once.
export function stage(changed) {
  const [now, scores, before] = [{}, {}, seen];
  for (const [name, html] of Object.entries(changed)) {
    const number = +name.match(/^moment-(\d+)/)?.[1];
    const waiting = queue.find((moment) => moment.name === name);
    if (waiting) waiting.html = html;
    else if (number > before && html) queue.push({ name, number, html, scores: {} });
    else if (!number) (name.startsWith("stage-") ? scores : now)[name] = html;
    if (html && number > seen) seen = number;
  }
  queue.sort((one, other) => one.number - other.number);
  const ahead = playing ? [playing, ...queue] : queue;
  // While there is only reading to do, the players' cards keep up with the table.
  if ("stage-cast" in scores && !ahead.some(isDecision)) {
    for (const moment of ahead) delete moment.scores["stage-cast"];
    now["stage-cast"] = scores["stage-cast"];
  }
  const last = screen().showing === "stage" && ahead.at(-1);
  Object.assign(last ? last.scores : now, scores);
  if (queue.length && !playing) soundUpTo(0);
  queueMicrotask(() => {
    keepTurning();
    if (!playing) playAll();
  });
  return now;
}

async function playAll() {
  while (queue.length) {
    playing = queue.shift();
    const leftBehind = queue.filter((moment) => !isFinal(moment)).length > MOST_WAITING;
    if (playing.html && screen().showing === "stage" && (isFinal(playing) || !leftBehind)) await play(playing);
    redraw(playing.scores);
  }
  playing = undefined;
  redraw({ playing: "" });
  soundUpTo(Infinity);
}

async function play(moment) {
  skipped = false;
  redraw({ playing: "" });
  redraw({ playing: moment.html });
  soundUpTo(moment.number);
  const slide = document.querySelector(".playing .slide");
  const [words, rows] = [".words", ".rows"].map((part) => slide.querySelector(`${part} .folio`));
  const behind = () => queue.filter(isDecision).length;
  const briskly = () => 1 + behind() * 0.3;
  const hastily = () => (isFinal(moment) ? 1 : 1 + behind() * 1.2);
  if (words) turnTo(words, 0);
  for (const turn of slide.querySelectorAll(".turn")) {
    await pause(TURN, briskly);
    if (rows?.contains(turn)) turnTo(rows, pageOf(rows, turn));
    turn.classList.add("face-up");
  }
  for (let page = 0; words && page < pagesIn(words); page++) {
    turnTo(words, page);
    await pause(readingTime(words), hastily);
  }
  if (!words)
    await pause(LINGER + 30 * (slide.querySelector("footer")?.textContent.replace(/\s+/g, " ").length ?? 0), briskly);
  while (window.speechSynthesis?.speaking && !behind() && !skipped) await pause(TICK, briskly);
}

async function pause(length, pace) {
  for (let left = length; left > 0 && !skipped; left -= TICK * pace()) {
    await new Promise((done) => setTimeout(done, TICK));
  }
}

if (document.body.matches(".tv")) {
  setInterval(keepTurning, 500);
  document.addEventListener("keydown", (event) => {
    if (event.key === "ArrowRight") skipped = true;
  });
}
