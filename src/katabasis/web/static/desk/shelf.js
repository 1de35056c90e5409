import { sendLeftovers } from "./unsent.js";

if ((await sendLeftovers()).some((edit) => edit.into)) location.reload();

// Going back must not show the list as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
