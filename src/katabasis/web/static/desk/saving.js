// Keeps the server's draft and this tab's text the same, and says so when it cannot.
import { complaint, isLost } from "../requests.js";
import { ask, whenStill } from "./ask.js";
import { hold, release, send, sendLeftovers } from "./unsent.js";

const RETRY_MS = 3000;
const APART = "This draft was also changed somewhere else. Both are kept: yours is now a separate draft.";
const byId = (id) => document.getElementById(id);

export const draft = { id: byId("desk").dataset.draft };
const tab = Math.random().toString(36).slice(2);
let version = "";
let edits = 0;
let unsent = null;
let failing = false;
let held = true;

function say(state, trouble = "") {
  byId("saved").textContent = state;
  byId("trouble").textContent = trouble;
  byId("trouble").hidden = !trouble;
}

function settle(answer) {
  version = answer.version;
  if (answer.title) {
    byId("title").textContent = answer.title;
    document.title = `${answer.title} · Katabasis`;
  }
}

function moveTo(id) {
  draft.id = id;
  history.replaceState(null, "", `/desk/drafts/${id}`);
  byId("earlier").href = `/desk/drafts/${id}/earlier`;
  say("Saved", APART);
}

const save = whenStill(500, async () => {
  if (!unsent) return;
  const edit = { ...unsent, draft: draft.id, version };
  try {
    const answer = await send(edit);
    settle(answer);
    if (answer.id !== draft.id) moveTo(answer.id);
    else if (failing) say("Saved");
    failing = false;
    if (edit.number < edits) return changed(unsent.text);
    release(edit);
    unsent = null;
    byId("saved").textContent = "Saved";
    localStorage.setItem("desk saved", `${draft.id} ${version}`);
  } catch (error) {
    failing = true;
    const why = isLost(error) ? "Katabasis cannot be reached." : complaint(error);
    const kept = held ? "Your text is kept in this browser, and is" : "Keep this tab open: your text is";
    say("Not saved yet", `${why} ${kept} saved when it can be. If Katabasis has moved, download it now.`);
    save(RETRY_MS);
  }
});

export function changed(text) {
  edits += 1;
  unsent = { draft: draft.id, tab, number: edits, version, text };
  held = hold(unsent);
  if (!failing) byId("saved").textContent = "Saving…";
  save();
}

// Gives the text to start with. `follow` is called when another tab or device has changed it.
export async function open(follow) {
  const left = (await sendLeftovers()).findLast((edit) => edit.draft === draft.id);
  if (left?.into && left.into !== draft.id) moveTo(left.into);
  const stored = await ask(`drafts/${draft.id}/text`);
  settle(stored);
  byId("saved").textContent = "Saved";

  async function catchUp() {
    const before = edits;
    const latest = unsent ? null : await ask(`drafts/${draft.id}/text`).catch(() => null);
    if (!latest || edits !== before || latest.version === version) return;
    settle(latest);
    follow(latest.text);
  }
  addEventListener("storage", ({ key }) => key === "desk saved" && catchUp());
  addEventListener("focus", catchUp);
  if (!left || left.into) return stored.text;
  // The server would not take it, so this tab carries it on.
  version = left.version;
  changed(left.text);
  if (held) release(left);
  return left.text;
}

document.addEventListener("visibilitychange", () => save(0));
addEventListener("beforeunload", (event) => unsent && (failing || !held) && event.preventDefault());
