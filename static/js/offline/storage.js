// What this phone remembers. Where storage is full or switched off, only the open page does.

const PREFIX = "scorekeeper:";
const unstored = new Map();

export function recall(name) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** Stores the value, or forgets the name if it is null. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

export function rename(name, newName) {
  remember(newName, recall(name) ?? recall(newName));
  remember(name, null);
}

export const outlivesPage = (name) => !unstored.has(name);

export function namesStarting(prefix) {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}

export const recallAll = (prefix) => namesStarting(prefix).map(recall).filter(Boolean);
