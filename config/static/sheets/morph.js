// Make an element look like another without replacing it: a button that is replaced between
// touch and release loses the tap.

export function morph(live, wanted) {
  if (live.nodeName !== wanted.nodeName || live.nodeName === "TEMPLATE") return live.replaceWith(wanted);
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.data !== wanted.data) live.data = wanted.data;
    return;
  }
  if (live.matches("[data-keep], details") || live.isEqualNode(wanted)) return;
  morphAttributes(live, wanted);
  const [old, fresh] = [[...live.childNodes], [...wanted.childNodes]];
  fresh.forEach((child, index) => (old[index] ? morph(old[index], child) : live.append(child)));
  old.slice(fresh.length).forEach((child) => child.remove());
}

export function morphAttributes(live, wanted) {
  for (const name of live.getAttributeNames()) if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (live.getAttribute(name) !== value) live.setAttribute(name, value);
}
