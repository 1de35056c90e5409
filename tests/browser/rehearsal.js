// Presses every control on a table's page, and catches the moves that the page's own script would send.
(() => {
  const BUTTONS = "button[data-move], form[data-move] button:not([type=button])";
  const send = WebSocket.prototype.send;
  let caught = null;
  let rehearsed = [];
  let fresh = [];

  // The answer is an error, so that the page resets no form, closes no dialog and goes nowhere.
  WebSocket.prototype.send = function (text) {
    if (!caught || !text.startsWith("{")) return send.call(this, text);
    const { id, move } = JSON.parse(text);
    caught.push(move);
    const data = `answer ${JSON.stringify({ id, error: { message: "Rehearsed." } })}`;
    queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
  };
  window.confirm = () => true;

  const inSight = (element) => element.checkVisibility() && !element.matches(":disabled, [inert], [inert] *");

  // Opens the dialogs and folds around some elements, and gives a function that shuts them again.
  function unfold(elements) {
    const shut = [...document.querySelectorAll("details:not([open]), dialog:not([open])")].filter((box) =>
      elements.some((element) => box.contains(element)),
    );
    for (const box of shut) box.toggleAttribute("open", true);
    return () => {
      for (const box of shut) box.toggleAttribute("open", false);
    };
  }

  function plausible(field) {
    if (field.type === "number") return Math.min(Math.max(field.min || 1, 1), field.max || 1);
    if (field.tagName === "SELECT") return field.options[field.options.length - 1].value;
    return /^\d*d\d/.test(field.placeholder) ? field.placeholder : "Ζωή <i>&";
  }

  // The form as drawn, with only what it insists on typed in, and then one choice changed if any is given.
  function prepare({ form }, change, typed) {
    form?.reset();
    change?.();
    for (const field of form?.elements ?? []) {
      if (!field.validity?.valueMissing) continue;
      if (field.matches("[type=radio], [type=checkbox]")) field.checked = true;
      else field.value = typed[field.name] ?? plausible(field);
    }
  }

  function changesTo(form) {
    return [...(form?.elements ?? [])].flatMap((field) => {
      if (field.matches(":disabled")) return [];
      if (field.matches("[type=checkbox], [type=radio]:not(:checked)")) {
        return [() => Object.assign(field, { checked: !field.checked })];
      }
      const last = field.options?.[field.options.length - 1];
      return last && !last.selected ? [() => Object.assign(last, { selected: true })] : [];
    });
  }

  async function press(button) {
    caught = [];
    button.click();
    // The page handles the answer in promises alone, and a message comes after those.
    await new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(0);
    });
    const [move] = caught;
    caught = null;
    return move ?? null;
  }

  window.rehearsal = {
    async pressAll(typed) {
      // A panel is brought up to date only when it is opened.
      const stale = [...document.querySelectorAll("[data-panel]")].filter((panel) => !fresh.includes(panel));
      const buttons = [...document.querySelectorAll(BUTTONS)].filter((one) => !stale.includes(one.closest("[data-panel]")));
      fresh = [];
      const fold = unfold(buttons);
      const results = [];
      rehearsed = [];
      for (const button of buttons) {
        const form = button.type === "submit" || button.hasAttribute("form") ? button.form : null;
        form?.reset();
        const few = form?.querySelectorAll(BUTTONS).length < 4;
        for (const change of [null, ...(few ? changesTo(form) : [])]) {
          prepare(button, change, typed);
          if (!inSight(button)) continue;
          const label = (button.ariaLabel ?? button.textContent).trim().replace(/\s+/g, " ");
          results.push({ label, changed: Boolean(change), move: await press(button) });
          rehearsed.push([button, change, typed]);
        }
        form?.reset();
      }
      fold();
      return results;
    },

    pressInEarnest(place) {
      const [button, change, typed] = rehearsed[place];
      prepare(button, change, typed);
      button.click();
    },

    showPanel(panel) {
      fresh.push(panel);
      this.hidePanel = unfold([panel]);
      document.body.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
})();
