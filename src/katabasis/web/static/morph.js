// Brings an element up to date with new HTML while keeping the nodes that are still wanted,
// so that typing, focus, scroll and whatever is open all stay as they are.

export function morph(element, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(element, fresh.content);
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const region = node.getAttribute("data-region");
  if (region) return `region ${region}`;
  const id = node.getAttribute("id");
  if (id) return `${node.nodeName}#${id}`;
  const verb = node.getAttribute("data-move")?.match(/"verb":"(\w+)"/)?.[1];
  const choice = node.type === "radio" || node.type === "checkbox" ? node.value : "";
  return `${node.nodeName},${verb},${node.getAttribute("name")},${node.getAttribute("action")},${choice}`;
}

function morphChildren(old, fresh) {
  const spare = new Map();
  for (const child of old.childNodes) {
    const key = keyOf(child);
    spare.has(key) ? spare.get(key).push(child) : spare.set(key, [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => [spare.get(keyOf(child))?.shift(), child]);
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    if (kept && kept === next) next = next.nextSibling;
    // Text between elements is moved out of the way, since moving an element would take its focus.
    else if (kept?.nodeType === Node.ELEMENT_NODE && onlyTextBetween(next, kept)) next = skipTo(old, next, kept);
    else old.insertBefore(kept ?? child, next);
    if (kept && !kept.isEqualNode(child)) morphNode(kept, child);
  }
}

function onlyTextBetween(node, end) {
  while (node && node !== end && node.nodeType !== Node.ELEMENT_NODE) node = node.nextSibling;
  return node === end;
}

function skipTo(parent, node, end) {
  const after = end.nextSibling;
  while (node !== end) {
    const text = node;
    node = node.nextSibling;
    parent.insertBefore(text, after);
  }
  return end.nextSibling;
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // Panels and regions are drawn by themselves, and come empty with whatever holds them.
  if (!old.matches("[data-panel], [data-region]")) morphChildren(old, fresh);
}
