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

export const outlivesPage = (name) => !unstored.has(name);

export function recallAll(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return keys.map((key) => recall(key.slice(PREFIX.length)));
  } catch {
    return [];
  }
}
