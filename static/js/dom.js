// Making elements.

/** Attributes and children that are false, null or undefined are left out. Text stays text. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

/** Nested as `parts.post` nests it, so that it is the same button once the server has drawn it. */
export const postButton = (attributes, label) => element("form", {}, element("button", attributes, label));

/** Redrawing unchanged text would make a screen reader say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
