// The games that were begun on this phone. Until the server has given one a link, its key is its id.
//
//   game:<key>  { format, key, at, rules, table, request, parent, blocked, discarded }
//               `table` is how it stands before the first hand, and a rematch has a `parent`.

import { newKey } from "../api.js";
import { FORMAT, announce, linkOf, uidOf } from "./outbox.js";
import { recall, recallAll, remember } from "./storage.js";

export const ownGame = (key) => recall(`game:${key}`);

export const ownGames = () => recallAll("game:").sort((one, other) => one.at - other.at);

export const unsentGames = () => ownGames().filter(({ key, discarded }) => !discarded && !linkOf(key));

export function storeGame(game) {
  remember(`game:${game.key}`, game);
  announce();
}

export function beginGame({ rules, names, sides, request, parent = null }) {
  const zeros = sides.map(() => 0);
  const table = {
    ...{ names, sides, order: [...names.keys()], left: [], resting: [], out: [], dealer: request.first_dealer },
    ...{ totals: zeros, hands_won: zeros, idle: [...sides.keys()], memory: {}, played: 0, round: 1, later_rounds: [], last_counted: 0, over: false },
  };
  const key = newKey();
  storeGame({ format: FORMAT, key, at: Date.now(), rules, table, request, parent });
  return key;
}

export const unsentRematchOf = (id) => unsentGames().find(({ parent }) => parent && uidOf(parent) === uidOf(id));

/** The key of this game's rematch, which is begun unless one already waits. */
export function beginRematch({ id, rules, table, rematch }) {
  const { seats, first_dealer } = rematch;
  const hasTeams = table.sides.length < table.names.length;
  const begin = () => beginGame({
    rules: rematch.rules ?? rules,
    names: seats.map((seat) => table.names[seat]),
    sides: hasTeams ? table.sides : seats.map((_, seat) => [seat]),
    request: { seats, first_dealer },
    parent: id,
  });
  return unsentRematchOf(id)?.key ?? begin();
}

/** As the server describes a game to its table. */
export function describeOwn({ key, rules, table }) {
  const rematch = { seats: table.order, first_dealer: (table.dealer + 1) % table.names.length };
  return { id: key, url: linkOf(key)?.url, revision: -1, last_hand: null, keys: [], rules, table, rematch, isOwn: true };
}
