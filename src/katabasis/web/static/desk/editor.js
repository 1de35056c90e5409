// A plain textarea, laid over a coloured copy of its text that carries the line numbers and faults.
import { element } from "./ask.js";

export const area = document.getElementById("text");
const copy = document.getElementById("lines");
const frame = document.getElementById("editor");
const PIECE = /"""|'''|"(?:[^"\\]|\\.)*"?|'[^']*'?|#.*|^\s*\[\[?[\w. -]+\]\]?(?=\s*(?:#|$))|[\w.-]+(?=\s*=)/g;
const LOOKS = { '"': "words", "'": "words", "#": "remark", "[": "heading" };
let drawn = [];

// Each line, after the triple quote that is open as it starts.
function linesOf(text) {
  let open = "";
  return text.split("\n").map((line) => {
    const entry = `${open}\n${line}`;
    if (line.includes('"""') || line.includes("'''")) open = pieces(line, open).open;
    return entry;
  });
}

function pieces(line, opened) {
  const found = [];
  let open = opened;
  for (let at = 0; at < line.length; ) {
    let end;
    if (open) {
      const close = line.indexOf(open, at);
      end = close < 0 ? line.length : close + 3;
      if (close >= 0) open = "";
      found.push(["words", line.slice(at, end)]);
    } else {
      PIECE.lastIndex = at;
      const piece = PIECE.exec(line);
      found.push(["", line.slice(at, piece?.index)]);
      if (!piece) break;
      end = PIECE.lastIndex;
      if (piece[0] === '"""' || piece[0] === "'''") open = piece[0];
      found.push([LOOKS[piece[0].trim()[0]] ?? "key", piece[0]]);
    }
    at = end;
  }
  return { found, open };
}

function row(entry) {
  const [open, line] = entry.split("\n");
  const parts = pieces(line, open).found.map(([className, text]) =>
    className ? element("span", { className }, text) : text,
  );
  return element("div", {}, ...parts);
}

// How much is the same at the start of both, and then at the end.
function sameEnds(old, fresh) {
  const most = Math.min(old.length, fresh.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === fresh[head]) head++;
  while (tail < most - head && old[old.length - 1 - tail] === fresh[fresh.length - 1 - tail]) tail++;
  return [head, tail];
}

function redraw() {
  const lines = linesOf(area.value);
  const [head, tail] = sameEnds(drawn, lines);
  const rows = [...copy.children];
  const fresh = document.createDocumentFragment();
  for (const entry of lines.slice(head, lines.length - tail)) fresh.append(row(entry));
  for (const old of rows.slice(head, rows.length - tail)) old.remove();
  copy.insertBefore(fresh, rows[rows.length - tail] ?? null);
  drawn = lines;
  area.scrollTop = 0;
}

export function load(text) {
  const caret = area.selectionStart;
  area.value = text;
  area.disabled = false;
  area.setSelectionRange(caret, caret);
  redraw();
}

// As if it were typed, so that Undo takes it back.
export function rewrite(text) {
  const [old, fresh] = [[...area.value], [...text]];
  const [head, tail] = sameEnds(old, fresh);
  const start = old.slice(0, head).join("").length;
  const end = old.slice(0, old.length - tail).join("").length;
  const typed = fresh.slice(head, fresh.length - tail).join("");
  if (start === end && !typed) return;
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  if (document.activeElement === area && document.execCommand("insertText", false, typed)) return;
  area.setRangeText(typed, start, end, "end");
  area.dispatchEvent(new Event("input"));
}

export const caretLine = () => area.value.slice(0, area.selectionStart).split("\n").length;

export function goTo(line, focus = true) {
  const target = copy.children[line - 1];
  if (!target) return;
  const offset = area.value.split("\n", line).join("\n").length;
  area.setSelectionRange(offset, offset);
  if (focus) area.focus({ preventScroll: true });
  frame.scrollTop = target.offsetTop - frame.clientHeight / 5;
}

export function showMarks(marks) {
  for (const old of copy.querySelectorAll("[data-mark]")) {
    old.removeAttribute("data-mark");
    old.classList.remove("fault", "warning");
  }
  for (const { line, text, warning } of marks) {
    const target = copy.children[line - 1];
    if (!target || target.dataset.mark) continue;
    target.dataset.mark = text;
    target.classList.add(warning ? "warning" : "fault");
  }
}

export function showScene(scene) {
  for (const old of copy.querySelectorAll(".here")) old.classList.remove("here");
  for (const one of scene ? [...copy.children].slice(scene.line - 1, scene.last) : []) one.classList.add("here");
}

area.addEventListener("input", redraw);
