// Each keystroke is kept in the browser until the server has it. Any page of the desk sends what was left behind.
import { ask } from "./ask.js";

const PREFIX = "desk unsent ";

// False if the browser has no room, or forbids it.
export function hold(edit) {
  try {
    localStorage.setItem(PREFIX + edit.tab, JSON.stringify(edit));
    return true;
  } catch {
    return false;
  }
}

export function release(edit) {
  const held = JSON.parse(localStorage.getItem(PREFIX + edit.tab));
  if (held?.number <= edit.number) localStorage.removeItem(PREFIX + edit.tab);
}

export async function send(edit) {
  try {
    return await ask(`drafts/${edit.draft}`, edit);
  } catch (error) {
    // The draft has gone with its cookie or its folder, so the text starts another.
    if (error.message.includes("no such draft")) return ask("copy", edit);
    throw error;
  }
}

// Gives the edits that were sent, each with the draft that it went `into`, and those that could not be.
export async function sendLeftovers() {
  const edits = Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)));
  for (const edit of edits) {
    edit.into = (await send(edit).catch(() => null))?.id;
    if (edit.into) release(edit);
  }
  return edits;
}
