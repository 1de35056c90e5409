// The end of a night stays open for those who are reading it. Whoever begins the next one has finished.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#begin-night")) document.querySelector(".night-end").open = false;
});
