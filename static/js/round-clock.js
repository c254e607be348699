// Counts a round down by the server's time, so that every screen agrees whatever its own clock says.
// The page holds the moment when the round ends, which stays true however old the page is.

const TICK_MS = 250;
const SYNC_EVERY_MS = 5 * 60_000;
const RETRY_MS = 5000;
const JUMP_MS = 1000;

let synced = null; // The server's time, and the phone's two clocks, at one moment.
let askedAt = -Infinity;

async function sync(address) {
  const start = performance.now();
  if (start - askedAt < RETRY_MS) return;
  askedAt = start;
  try {
    const { now } = await (await fetch(address, { signal: AbortSignal.timeout?.(RETRY_MS) })).json();
    const steady = performance.now();
    if (now) synced = { server: now + (steady - start) / 2, steady, wall: Date.now() };
    tick();
  } catch {
    // With no connection, the clock runs on from the last answer.
  }
}

/** The steady clock stops while a phone sleeps, and the other can be set. If they part, ask again. */
function needsSync() {
  if (!synced) return true;
  const steady = performance.now() - synced.steady;
  return steady > SYNC_EVERY_MS || Math.abs(Date.now() - synced.wall - steady) > JUMP_MS;
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function tick() {
  const clock = document.getElementById("round-clock");
  if (!clock || document.hidden) return;
  const { ends, now, minutes, seconds, over } = clock.dataset;
  if (needsSync()) sync(now);
  if (!synced) return;
  const passed = Math.max(Date.now() - synced.wall, performance.now() - synced.steady);
  const left = Math.ceil((ends - synced.server - passed) / 1000);
  const [timer, status] = clock.children;
  write(timer, left >= 60 ? minutes.replace("#", Math.ceil(left / 60)) : left > 0 ? seconds.replace("#", left) : "");
  write(status, left > 0 ? "" : over);
}

tick();
setInterval(tick, TICK_MS);
