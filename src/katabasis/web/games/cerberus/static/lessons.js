// The server sends each rule that matters just now. This shows the first of each group that is new to this
// player, and counts it as taught once they have moved.

// People who share a screen are each taught for themselves.
function keyOf(lesson) {
  const seat = document.querySelector(".my-seats") ? document.getElementById("screen").dataset.seat : "";
  return `taught ${lesson.dataset.lesson} ${seat}`;
}

function show() {
  for (const group of document.querySelectorAll(".lessons")) {
    const lessons = [...group.children];
    const next = lessons.find((lesson) => !localStorage.getItem(keyOf(lesson)));
    for (const lesson of lessons) lesson.toggleAttribute("hidden", lesson !== next);
  }
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#dock button[data-move]")) return;
  for (const lesson of document.querySelectorAll(".lesson:not([hidden])")) localStorage.setItem(keyOf(lesson), "yes");
});

new MutationObserver(show).observe(document.getElementById("table"), {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "data-lesson"],
});
show();
