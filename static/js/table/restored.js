// A deleted game's page opens the game again once it is restored.

const EVERY_MS = 3000;

setInterval(async () => {
  const response = !document.hidden && (await fetch(location.href, { method: "HEAD" }).catch(() => null));
  if (response?.ok) location.reload();
}, EVERY_MS);
