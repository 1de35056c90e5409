// What each tool makes of a drag or a tap: the boxes to show meanwhile, the move to make, and what to choose after.
import { boxBetween, cornersOf, covers, distance, holds, meet, squareAt, thingAt, wallNear } from "./shapes.js";

const WALL_REACH = 1.3;
const DOOR_REACH = 0.55;

const sized = ([x, y, width, height]) => ({ x, y, width, height });
const choosing = (thing) => (thing?.id ? { room: thing.id } : thing ? { corridor: thing.number } : {});
const anything = ({ rooms, corridors }, spot) => thingAt(rooms, spot) ?? thingAt(corridors, spot);

function placing(thing, box) {
  const move = thing.id ? { verb: "place_room", room: thing.id } : { verb: "place_corridor", corridor: thing.number };
  return String(box) === String(thing.boxes[0]) ? undefined : { ...move, ...sized(box) };
}

// Gives nothing where the drag should slide the map instead.
function reshape({ chosen, grip }, from, to) {
  if (!chosen) return;
  const [box] = chosen.boxes;
  const corners = cornersOf(box);
  const reaches = corners.map((corner) => distance(corner, from));
  const held = reaches.indexOf(Math.min(...reaches));
  // The middle of a small room is not one of its corners.
  if (reaches[held] <= (covers(chosen, from) ? Math.min(grip, Math.max(box[2], box[3]) / 3) : grip)) {
    const dragged = corners[held].map((at, axis) => Math.max(at + to[axis] - from[axis], 0));
    const resized = boxBetween(corners[(held + 2) % 4], dragged);
    return { boxes: [resized], move: placing(chosen, resized) };
  }
  if (!covers(chosen, from)) return;
  const [east, south] = [0, 1].map((axis) =>
    Math.max(Math.round(to[axis] - from[axis]), ...chosen.boxes.map((one) => -one[axis])),
  );
  const boxes = chosen.boxes.map(([x, y, width, height]) => [x + east, y + south, width, height]);
  return { boxes, move: placing(chosen, boxes[0]) };
}

const select = (floor, spot) => ({ choose: choosing(anything(floor, spot)) });

const room = (round) => ({
  hint: `Drag from corner to corner to make a ${round ? "round " : ""}room.`,
  tap: select,
  drag(floor, from, to) {
    const box = boxBetween(from, to);
    return { boxes: [box], round, move: { verb: "draw_room", ...sized(box), round }, choose: { room: floor.nextRoom } };
  },
});

function wing({ rooms, chosen }, from, to) {
  const box = boxBetween(from, to);
  const touched = rooms.filter((one) => one.boxes.some((other) => meet(box, other)));
  const owner = touched.includes(chosen) ? chosen : (thingAt(touched, from) ?? touched[0]);
  if (!owner) return { boxes: [box], say: "A wing must touch the room that it belongs to." };
  return { boxes: [box], move: { verb: "draw_room", ...sized(box), room: owner.id }, choose: choosing(owner) };
}

// It leaves along the longer way, and a finger's wobble does not bend it.
function corridor({ rooms }, from, to) {
  const [east, south] = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]));
  const start = squareAt(from);
  const end = squareAt([east < 0.8 && east < south ? from[0] : to[0], south < 0.8 && south <= east ? from[1] : to[1]]);
  const [[x, y], [toX, toY]] = east >= south ? [start, end] : [end, start];
  const boxes = [
    [Math.min(x, toX), y, Math.abs(toX - x) + 1, 1],
    [toX, Math.min(y, toY), 1, Math.abs(toY - y) + 1],
  ];
  if (rooms.some((one) => one.boxes.some((box) => holds(box, start) && holds(box, end))))
    return { boxes, say: "Drag on, out of the room." };
  return { boxes, move: { verb: "draw_corridor", x, y, to_x: toX, to_y: toY } };
}

const inWall = ({ x, y, side }, kind) => ({
  boxes: [side === "north" ? [x, y - 0.2, 1, 0.4] : [x - 0.2, y, 0.4, 1]],
  move: { verb: "draw_door", x, y, side, kind },
});

const door = (kind, hint) => ({
  hint,
  tap({ rooms }, spot) {
    const wall = wallNear(rooms, spot, WALL_REACH);
    return wall ? inWall(wall, wall.door === kind ? "wall" : kind) : { say: "Tap the wall of a room." };
  },
});

function stairs({ rooms }, spot) {
  const [within, [x, y]] = [thingAt(rooms, spot), squareAt(spot)];
  if (!within) return { say: "Stairs go inside a room." };
  const there = within.stairs.some((one) => holds([...one, 1, 1], spot));
  return { boxes: [[x, y, 1, 1]], move: there ? undefined : { verb: "draw_stairs", x, y }, choose: choosing(within) };
}

export function erasing(thing) {
  const [what, which] = thing.id ? ["room", thing.id] : ["corridor", String(thing.number)];
  const ask = thing.written && `Erase ${thing.name}, with all that is in it?`;
  return { boxes: thing.boxes, move: { verb: "erase", what, which }, ask, choose: {} };
}

function erase(floor, spot) {
  const [wall, thing] = [wallNear(floor.rooms, spot, DOOR_REACH), anything(floor, spot)];
  if (wall?.door) return inWall(wall, "wall");
  if (!thing) return {};
  const part = (what, place, box) => ({
    boxes: [box],
    move: { verb: "erase", what, which: String(place), room: thing.id },
  });
  const flight = (thing.stairs ?? []).findIndex((one) => holds([...one, 1, 1], spot));
  if (flight >= 0) return part("stairs", flight, [...thing.stairs[flight], 1, 1]);
  const box = thing.boxes.findIndex((one) => holds(one, spot));
  return box > 0 ? part("wing", box - 1, thing.boxes[box]) : erasing(thing);
}

export const TOOLS = {
  select: { hint: "Tap a room to write, move or resize it. Drag to scroll.", tap: select, drag: reshape },
  room: room(false),
  round: room(true),
  wing: { hint: "Drag a box against a room, to add to that room.", tap: select, drag: wing },
  corridor: { hint: "Drag from inside one room to inside another.", tap: select, drag: corridor },
  door: door("door", "Tap a wall for a door, and again to take it out."),
  secret: door("secret", "Tap a wall. Players see no door until it is found."),
  stairs: { hint: "Tap a square of a room. Then say where they lead.", tap: stairs },
  erase: { hint: "Tap a door, stairs, a wing, a corridor or a room.", tap: erase },
};
