// Makes part of the page equal to a newer version of it, touching only what differs, so that the
// focus, the scroll position and the button under a finger all stay. Scripts own `data-keep` parts.

export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.isEqualNode(fresh)) return;
  if (!old.tagName) old.nodeValue = fresh.nodeValue;
  else if (!old.hasAttribute("data-keep")) {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
}

function morphAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/**
 * Children are paired by id where they have one, and otherwise in order. -1 is no partner.
 * Text never pairs with an element: the server puts spaces between tags, and scripts do not.
 */
function placeOf(node, unpaired) {
  if (node.id) return unpaired.findIndex(({ id }) => id === node.id);
  if (!node.tagName) return unpaired[0] && !unpaired[0].tagName ? 0 : -1;
  const next = unpaired.findIndex(({ tagName }) => tagName);
  return unpaired[next]?.id ? -1 : next;
}

function morphChildren(old, fresh) {
  const unpaired = [...old.childNodes];
  for (const node of [...fresh.childNodes]) {
    const place = placeOf(node, unpaired);
    if (place < 0) {
      old.insertBefore(node, unpaired[0] ?? null);
    } else {
      for (const skipped of unpaired.splice(0, place)) skipped.remove();
      morph(unpaired.shift(), node);
    }
  }
  for (const leftOver of unpaired) leftOver.remove();
}
