// Fingers, mouse and keys on the board. One finger uses the tool; two, or the wheel, move the view.
import { distance } from "./shapes.js";

const TAP_PIXELS = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const onBoard = ({ target }) => target.closest?.("#board");
const pointOf = (event) => [event.clientX, event.clientY];
const middle = ([one, other]) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

export function followPointers(editor) {
  const points = new Map();
  let press = null;

  function slideOrZoom(before, now) {
    const [from, to] = [before, now].map((all) => (all.length > 1 ? middle(all) : all[0]));
    editor.camera.slide(to[0] - from[0], to[1] - from[1]);
    if (now.length > 1) editor.camera.zoom(distance(...now) / distance(...before) || 1, to);
    editor.show(null);
  }

  document.addEventListener("pointerdown", (event) => {
    if (!onBoard(event)) return;
    if (event.isPrimary) points.clear();
    onBoard(event).setPointerCapture(event.pointerId);
    points.set(event.pointerId, pointOf(event));
    const alone = points.size === 1 && event.button === 0;
    press = alone ? { point: pointOf(event), spot: editor.spotAt(pointOf(event)), dragged: false } : null;
    editor.cursor = null;
    editor.show(null);
  });

  document.addEventListener("pointermove", (event) => {
    if (!points.has(event.pointerId)) return;
    const before = [...points.values()];
    points.set(event.pointerId, pointOf(event));
    if (press) press.dragged ||= distance(press.point, pointOf(event)) > TAP_PIXELS;
    if (press && !press.dragged) return;
    const plan = press && editor.drag(press.spot, editor.spotAt(pointOf(event)));
    if (plan) return editor.show(plan);
    press = null;
    slideOrZoom(before, [...points.values()]);
  });

  function lift(event) {
    if (!points.delete(event.pointerId)) return;
    const made = event.type === "pointerup" && press;
    press = null;
    if (!made) return editor.show(null);
    editor.carryOut(made.dragged ? editor.drag(made.spot, editor.spotAt(pointOf(event))) : editor.tap(made.spot));
  }
  document.addEventListener("pointerup", lift);
  document.addEventListener("pointercancel", lift);
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") press = null;
  });
  document.addEventListener("contextmenu", (event) => onBoard(event) && event.preventDefault());

  function wheel(event) {
    if (!onBoard(event)) return;
    event.preventDefault();
    const turned = Math.min(Math.max(event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1), -120), 120);
    editor.camera.zoom(2 ** (-turned / 400), pointOf(event));
    editor.show(null);
  }
  document.getElementById("game").addEventListener("wheel", wheel, { passive: false });
}

export function followKeys(editor) {
  let anchor = null;

  // A box takes in both its end squares, though a drag runs between grid points.
  function dragged() {
    const outward = (spot, other, tie) => spot.map((at, axis) => at + 0.01 * (Math.sign(at - other[axis]) || tie));
    return editor.drag(outward(anchor, editor.cursor, -1), outward(editor.cursor, anchor, 1));
  }

  function enter() {
    if (!anchor && editor.drag(editor.cursor, editor.cursor)) {
      anchor = editor.cursor;
      return editor.show(dragged());
    }
    editor.carryOut(anchor ? dragged() : editor.tap(editor.cursor));
    anchor = null;
  }

  function step([east, south]) {
    editor.cursor = [editor.cursor[0] + east, editor.cursor[1] + south].map((at) => Math.min(Math.max(at, 0.5), 199.5));
    editor.camera.bringIntoView([editor.cursor[0] - 0.5, editor.cursor[1] - 0.5, 1, 1]);
    editor.show(anchor && dragged());
  }

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    if (!onBoard(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!editor.cursor || key === "Escape") anchor = null;
    if (key in ARROWS || key === "Enter" || key === " ") {
      editor.cursor ??= [editor.camera.x, editor.camera.y].map((at) => Math.floor(at) + 0.5);
      key in ARROWS ? step(ARROWS[key]) : enter();
    } else if (key === "Escape") editor.show(null);
    else if (key === "Delete" || key === "Backspace") editor.eraseChosen();
    else return;
    event.preventDefault();
  });
}
