// Putting text on the clipboard, also on plain http, where there is no clipboard API.

/** Resolves to whether it worked. Call it straight from a tap, or browsers refuse. */
export async function copy(text) {
  // `execCommand` goes first: it needs no permission, but only works before any `await`.
  if (copySelection(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function copySelection(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true; // Keeps a phone's keyboard down.
  field.className = "unseen";
  // Nothing outside an open modal dialog can be selected.
  (focused?.closest("dialog[open]") ?? document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
