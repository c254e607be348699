// Draws a finished game as a picture for a chat, from `picture_json` in `web/game/result.py`.
// Lengths are in the picture's own units, of which it is WIDTH wide.

const WIDTH = 540;
const SCALE = 2;
const MARGIN = 32;
const INNER = WIDTH - 2 * MARGIN;
const ROW = 54;
const LINE = 23;
// Always the light colours: the picture is for other phones too.
const COLOURS = { felt: "#12473a", onFelt: "#fff", onFeltSoft: "#cfe3dc", gold: "#f2c14e", paper: "#faf7f0", line: "#e3ddcf", ink: "#1d2421", soft: "#565f5a" };

const colourOf = (side) => getComputedStyle(document.querySelector(`#standings .p${side}`)).getPropertyValue("--player");

function setFont(pen, size, weight = 400) {
  pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

const widthOf = (pen, text) => pen.measureText(text).width;

/** The text, cut short with an ellipsis if it is too wide. An accent stays with its letter. */
function clipped(pen, text, room) {
  if (widthOf(pen, text) <= room) return text;
  const letters = text.match(/\P{M}\p{M}*/gu);
  while (letters.length > 1 && widthOf(pen, `${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Lines are broken between words, but not within a right-to-left name, which must stay fenced in. */
function linesOf(pen, text, room = INNER) {
  const lines = [];
  for (const word of text.match(/(?:\u2068[^\u2069]*\u2069|[^ ])+/g)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(pen, longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function write(pen, text, x, y, colour, align) {
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

/** Centred, and in smaller type if that spares a third line or a cut. Returns where it ends. */
function paragraph(pen, text, top, size, weight, colour) {
  const fits = (lines) => lines.length <= 2 && lines.every((line) => widthOf(pen, line) <= INNER);
  setFont(pen, size, weight);
  while (size > 22 && !fits(linesOf(pen, text))) setFont(pen, (size -= 2), weight);
  const [lines, height] = [linesOf(pen, text), size * 1.25];
  lines.forEach((line, at) => write(pen, clipped(pen, line, INNER), WIDTH / 2, top + (at + 0.5) * height, colour, "center"));
  return top + lines.length * height;
}

function disc(pen, x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function avatar(pen, x, y, radius, side, label) {
  disc(pen, x, y, radius, colourOf(side));
  setFont(pen, radius * 0.95, 700);
  write(pen, label, x, y + radius * 0.05, COLOURS.onFelt, "center");
}

function band(pen, top, height, colour, inset = 0) {
  pen.fillStyle = colour;
  pen.fillRect(inset, top, WIDTH - 2 * inset, height);
}

function drawWinners(pen, { title, winners, outcome, highlight }) {
  let y = paragraph(pen, title, 24, 19, 600, COLOURS.onFeltSoft) + 18;
  const step = Math.min(96, INNER / winners.length);
  const radius = step * 0.45;
  winners.forEach(({ side, initials }, at) => {
    const x = WIDTH / 2 + (at - (winners.length - 1) / 2) * step;
    disc(pen, x, y + radius, radius, COLOURS.gold);
    avatar(pen, x, y + radius, radius * 0.9, side, initials);
  });
  y = paragraph(pen, outcome, y + 2 * radius + 12, 46, 700, COLOURS.gold);
  return (highlight ? paragraph(pen, highlight, y + 4, 22, 400, COLOURS.onFelt) : y) + 26;
}

/** A long name, or partners' two, gets smaller type and more lines. Returns where the row ends. */
function drawRow(pen, { side, place, name, note, total }, top) {
  const left = MARGIN + 50;
  setFont(pen, 32, 700);
  const room = WIDTH - MARGIN - widthOf(pen, total) - 16 - left;
  setFont(pen, 23, 600);
  if (widthOf(pen, name) > room) setFont(pen, 19, 600);
  const lines = linesOf(pen, name, room);
  const count = lines.length + (note ? 1 : 0);
  const height = Math.max(ROW, count * LINE + 12);
  const middle = top + height / 2;
  const lineAt = (at) => middle + (at - (count - 1) / 2) * LINE;
  lines.forEach((line, at) => write(pen, clipped(pen, line, room), left, lineAt(at), COLOURS.ink, "left"));
  setFont(pen, 16);
  write(pen, clipped(pen, note, room), left, lineAt(lines.length), COLOURS.soft, "left");
  setFont(pen, 32, 700);
  write(pen, total, WIDTH - MARGIN, middle, COLOURS.ink, "right");
  avatar(pen, MARGIN + 19, middle, 19, side, place);
  return top + height;
}

/** Two to a line, if all the names have room. Returns where it ends. */
function drawEvening(pen, { heading, wins }, top) {
  const forFigure = 44;
  setFont(pen, 21);
  const columns = wins.every(([name]) => widthOf(pen, name) + forFigure <= INNER / 2) ? 2 : 1;
  const column = INNER / columns;
  band(pen, top + 10, 1.5, COLOURS.line, MARGIN);
  setFont(pen, 17, 600);
  write(pen, heading, MARGIN, top + 36, COLOURS.soft, "left");
  wins.forEach(([name, won], at) => {
    const [x, y] = [MARGIN + (at % columns) * column, top + 68 + Math.floor(at / columns) * 32];
    setFont(pen, 21);
    const label = clipped(pen, name, column - forFigure);
    write(pen, label, x, y, COLOURS.ink, "left");
    const end = x + widthOf(pen, label);
    setFont(pen, 24, 700);
    write(pen, won, end + 10, y, COLOURS.ink, "left");
  });
  return top + 54 + Math.ceil(wins.length / columns) * 32;
}

/** Returns the height that it took. */
function drawAll(pen, result) {
  band(pen, 0, pen.canvas.height, COLOURS.felt);
  let y = drawWinners(pen, result);
  band(pen, y, pen.canvas.height, COLOURS.paper);
  y += 14;
  for (const row of result.rows) y = drawRow(pen, row, y);
  if (result.evening) y = drawEvening(pen, result.evening, y);
  return paragraph(pen, "Scorekeeper", y + 12, 15, 600, COLOURS.soft) + 16;
}

/** A PNG, as a data: address. It is drawn twice, as only drawing it tells how tall it is. */
export function drawPicture(result) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const height = Math.ceil(drawAll(pen, result));
  Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
  pen.scale(SCALE, SCALE);
  drawAll(pen, result);
  return canvas.toDataURL("image/png");
}
