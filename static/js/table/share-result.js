// Share result: hands a picture of the game to the phone's share sheet, or else shows it.
// `live.js` loads this once the game is over. Until then the button leads to the result as text.

import { element } from "../dom.js";
import { drawPicture } from "./picture.js";

function fileOf(address, name) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}

/** Plain http has no clipboard for images. */
function copyButton(file, texts) {
  if (!navigator.clipboard?.write) return null;
  const button = element("button", { class: "secondary", "aria-live": "polite" }, texts.copy);
  button.onclick = async () => {
    const copied = navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    button.textContent = await copied.then(() => texts.copied, () => texts.not_copied);
  };
  return button;
}

function showPicture({ title, outcome, highlight, rows, texts }, address, file) {
  const inWords = [title, outcome, highlight, ...rows.map(({ name, total }) => `${name} ${total}`)];
  const close = element("button", { class: "secondary" }, texts.close);
  const save = element("a", { class: "primary", href: address, download: file.name, autofocus: true }, texts.save);
  const dialog = element(
    "dialog",
    { class: "picture", "aria-label": texts.title },
    element("img", { src: address, alt: inWords.filter(Boolean).join(". ") }),
    element("p", {}, texts.hint),
    element("div", { class: "buttons" }, close, copyButton(file, texts), save),
  );
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** Nothing is awaited before `share`, which Safari allows only within the tap. */
function shareResult() {
  const result = JSON.parse(document.getElementById("picture").textContent);
  const address = drawPicture(result);
  const files = [fileOf(address, result.file)];
  const show = () => showPicture(result, address, files[0]);
  if (!navigator.canShare?.({ files })) return show();
  // The sheet was closed, or is open already.
  navigator.share({ files }).catch(({ name }) => ["AbortError", "InvalidStateError"].includes(name) || show());
}

// Caught on its way down, before `live.js` can say that a link needs a connection. This does not.
addEventListener("click", (event) => {
  if (!event.target.closest("#share-result")) return;
  event.preventDefault();
  event.stopPropagation();
  shareResult();
}, true);
