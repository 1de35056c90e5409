// What lies where on a floor. A box is [x, y, width, height] and a spot is [x, y], in squares.

export const holds = ([x, y, width, height], [px, py]) => px >= x && px < x + width && py >= y && py < y + height;
export const covers = (thing, spot) => thing.boxes.some((box) => holds(box, spot));
export const squareAt = (spot) => spot.map(Math.floor);
export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
export const cornersOf = ([x, y, width, height]) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

// The smallest, so that a room within a room can be reached.
export function thingAt(things, spot) {
  const size = ({ boxes: [[, , width, height]] }) => width * height;
  return things.filter((thing) => covers(thing, spot)).sort((one, other) => size(one) - size(other))[0];
}

export function meet([x, y, width, height], [x2, y2, width2, height2]) {
  const across = Math.min(x + width, x2 + width2) - Math.max(x, x2);
  const down = Math.min(y + height, y2 + height2) - Math.max(y, y2);
  return across >= 0 && down >= 0 && across + down > 0;
}

// Between the grid points nearest two corners, and never empty.
export function boxBetween(from, to) {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const [start, end] = [Math.round(from[axis]), Math.round(to[axis])];
    return start === end ? [Math.floor((from[axis] + to[axis]) / 2), 1] : [Math.min(start, end), Math.abs(end - start)];
  });
  return [x, y, width, height];
}

export function around(boxes) {
  const corners = boxes.flatMap(cornersOf);
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

// The square of wall nearest a spot, with the door that is in it.
export function wallNear(rooms, spot, reach) {
  const [x, y] = squareAt(spot);
  const edges = [-1, 0, 1, 2].flatMap((east) =>
    [-1, 0, 1, 2].flatMap((south) => [
      { x: x + east, y: y + south, side: "north", middle: [x + east + 0.5, y + south] },
      { x: x + east, y: y + south, side: "west", middle: [x + east, y + south + 0.5] },
    ]),
  );
  const behind = (edge) => (edge.side === "north" ? [edge.x, edge.y - 1] : [edge.x - 1, edge.y]);
  const [wall] = edges
    .filter((edge) => distance(edge.middle, spot) <= reach)
    .filter((edge) => rooms.some((room) => covers(room, [edge.x, edge.y]) !== covers(room, behind(edge))))
    .sort((one, other) => distance(one.middle, spot) - distance(other.middle, spot));
  if (!wall) return;
  const inIt = ([start, end]) =>
    start[0] === wall.x && start[1] === wall.y && (start[1] === end[1]) === (wall.side === "north");
  return { ...wall, door: rooms.flatMap((room) => room.doors).find(inIt)?.[2] };
}
