// Which part of a floor is in view. It is remembered for each floor, for as long as the browser tab lasts.
import { around } from "./shapes.js";

const FEWEST_PIXELS = 1.5;
const MOST_PIXELS = 120;
const ROOMY_PIXELS = 26;
const SNUG_PIXELS = 44;

export class Camera {
  constructor(key, board, floor) {
    this.key = key;
    this.board = board;
    const kept = JSON.parse(sessionStorage.getItem(key));
    if (kept) Object.assign(this, kept);
    else this.fit(floor);
  }

  get frame() {
    return this.board().getBoundingClientRect();
  }

  // In squares.
  get view() {
    const [width, height] = [this.frame.width / this.pixels, this.frame.height / this.pixels];
    return [this.x - width / 2, this.y - height / 2, width, height];
  }

  spotAt([x, y]) {
    const [{ left, top }, [west, north]] = [this.frame, this.view];
    return [west + (x - left) / this.pixels, north + (y - top) / this.pixels];
  }

  look(x, y, pixels = this.pixels) {
    const within = (at) => Math.min(Math.max(at, 0), 200);
    const place = { x: within(x), y: within(y), pixels: Math.min(Math.max(pixels, FEWEST_PIXELS), MOST_PIXELS) };
    Object.assign(this, place);
    sessionStorage.setItem(this.key, JSON.stringify(place));
  }

  fit({ rooms, corridors, picture, sheet }) {
    const boxes = [...rooms, ...corridors].flatMap((thing) => thing.boxes).concat(picture ? [picture] : []);
    if (!boxes.length) return this.look(sheet[2] / 2, sheet[3] / 2, ROOMY_PIXELS);
    const [x, y, width, height] = around(boxes);
    const pixels = Math.min(this.frame.width / (width + 2), this.frame.height / (height + 2), SNUG_PIXELS);
    this.look(x + width / 2, y + height / 2, pixels);
  }

  slide(east, south) {
    this.look(this.x - east / this.pixels, this.y - south / this.pixels);
  }

  // The spot under a point of the screen stays there.
  zoom(times, point) {
    const before = point && this.spotAt(point);
    this.look(this.x, this.y, this.pixels * times);
    if (!point) return;
    const after = this.spotAt(point);
    this.look(this.x + before[0] - after[0], this.y + before[1] - after[1]);
  }

  bringIntoView([x, y, width, height]) {
    const [west, north, across, down] = this.view;
    const hidden = x + width <= west + 1 || x >= west + across - 1 || y + height <= north + 1 || y >= north + down - 1;
    if (hidden) this.look(x + width / 2, y + height / 2);
  }
}
