// Who is playing and whose turn it is to deal, as in `rules/seating.py`.

const sideOf = (table, seat) => table.sides.findIndex((seats) => seats.includes(seat));

export const sideName = (table, side) => table.sides[side].map((seat) => table.names[seat]).join(" & ");

const sidesOf = (table, seats) => [...new Set(seats.map((seat) => sideOf(table, seat)))];

/** All the sides, clockwise. */
export const sideOrder = (table) => sidesOf(table, table.order);

export const stayingSides = (table) => sidesOf(table, table.order.filter((seat) => !table.left.includes(seat)));

/** The seats that are dealt into the next hand, clockwise. */
export const playingSeats = (table) =>
  table.order.filter((seat) => ![...table.left, ...table.resting].includes(seat) && !table.out.includes(sideOf(table, seat)));

export const playingSides = (table) => sidesOf(table, playingSeats(table));

export function leftOf(table, seat) {
  const start = table.order.indexOf(seat) + 1;
  const playing = playingSeats(table);
  return [...table.order.slice(start), ...table.order.slice(0, start)].find((other) => playing.includes(other)) ?? seat;
}

/** The deal skips whoever is not playing. */
export const nextDealer = (table) => (playingSeats(table).includes(table.dealer) ? table.dealer : leftOf(table, table.dealer));
