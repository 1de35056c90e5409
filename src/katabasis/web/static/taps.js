// One rule for every control: the second half of a double tap does nothing to whatever the first brought up.
// It is not a module, so that it runs before there is anything to tap on a page that the first tap opened.
{
  const DOUBLE_TAP_MS = 350;
  const FINGER_PX = 40;
  const CONTROL = "a, button, label, summary, input, select, textarea";
  const ACTS = "button[data-move], :is(form[data-move], form[data-post]) button:not([type=button])";

  let first = JSON.parse(sessionStorage.getItem("tap"));
  let tapped;
  let press;
  let ready = false;
  let early;

  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);
  const controlAt = ({ target }) => target.closest(CONTROL) ?? target;
  const faceOf = (control) => (control.matches(CONTROL) ? `${control.href} ${control.textContent}` : "");

  // A mouse counts its own clicks. Fingers are timed, since browsers do not agree on counting them.
  const isSecond = (event) =>
    press.byMouse
      ? event.detail > 1
      : press.at - first.at < DOUBLE_TAP_MS && Math.hypot(press.x - first.x, press.y - first.y) < FINGER_PX;

  const isStray = (event) => {
    if (!press || !first || !isSecond(event)) return false;
    const control = controlAt(event);
    return control !== tapped?.control || faceOf(control) !== tapped.face || control.matches(ACTS);
  };

  const remember = (event) => {
    const control = controlAt(event);
    first = "repeat" in control.dataset ? null : { at: timeOf(event), x: press.x, y: press.y };
    tapped = { control, face: faceOf(control) };
    sessionStorage.setItem("tap", JSON.stringify(first));
  };

  const listeners = {
    pointerdown(event) {
      press = { at: timeOf(event), x: event.screenX, y: event.screenY, byMouse: event.pointerType === "mouse" };
    },
    // On a slow line a form is drawn before its script has come, and the browser would send it by itself.
    submit(event) {
      if (ready || !event.target.matches("[data-post], [data-move]")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      early = event.submitter;
    },
    DOMContentLoaded() {
      ready = true;
      early?.click();
    },
    keydown() {
      press = null;
    },
    mousedown(event) {
      if (isStray(event)) event.preventDefault();
    },
    click(event) {
      if (isStray(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (press) remember(event);
      // A label passes its click on to its field, and that is not another tap.
      press = null;
    },
  };
  for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, true);
}
