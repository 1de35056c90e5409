// An address that lifts the curtain must not be left for Back, Forward or a reload to find.
const address = new URL(location.href);
if (address.searchParams.has("seat")) {
  address.searchParams.delete("seat");
  history.replaceState(null, "", address);
}

// Browsers may keep a whole page for Back.
addEventListener("pagehide", () => {
  if (document.querySelector("#hide, [data-behind-curtain]")) document.body.hidden = true;
});
addEventListener("pageshow", () => {
  if (document.body.hidden) location.reload();
});
