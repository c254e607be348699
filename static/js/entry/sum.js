// One row of signed points, such as 40-15. It answers the entry screen as a `Pile` does.

const SUM = /^[+-]?(\d+[+-])*\d*$/;
const MINUS_LAST = /^(\d+)-$/;
const LONGEST_NUMBER = /\d{7}$/;

export class Sum {
  constructor(row) {
    this.row = row;
    this.input = row.querySelector("input");
  }

  get text() {
    return this.input.value.trim();
  }

  get #plain() {
    return this.text.replace(/[−–—]/g, "-").replace(/ ?([+-]) ?/g, "$1");
  }

  get reading() {
    if (!SUM.test(this.#plain)) return null;
    const terms = this.#plain.replace(MINUS_LAST, "-$1").match(/[+-]?\d+/g);
    return { worth: terms && terms.reduce((total, term) => total + Number(term), 0) };
  }

  get fittingMode() {
    return this.reading ? "total" : "text";
  }

  get inWords() {
    return /\d[+-]\d/.test(this.#plain) && this.reading ? `${this.text} = ${this.reading.worth}` : this.text;
  }

  /** A second sign in a row takes the place of the first. */
  addDigit(key, justArrived) {
    const isSign = "+-".includes(key);
    const sum = justArrived && !isSign ? "" : this.#plain;
    if (isSign) this.input.value = sum.replace(/[+-]$/, "") + key;
    else if (!LONGEST_NUMBER.test(sum)) this.input.value = sum + key;
  }

  /** Every term changes its sign, so the one being keyed in can go on. */
  flipSign() {
    if (!this.reading) return;
    const signed = this.#plain.replace(MINUS_LAST, "-$1").replace(/^(?![+-])/, "+");
    this.input.value = signed.replace(/[+-]/g, (sign) => (sign === "+" ? "-" : "+")).replace(/^\+/, "");
  }

  erase() {
    this.input.value = this.text.slice(0, -1);
  }

  show() {
    const total = this.row.querySelector("output");
    // Words are left to the server, whose answer shows on Save.
    const figure = String(this.reading?.worth ?? "").replace("-", "−");
    if (total.value !== figure) total.value = figure;
    this.row.classList.toggle("blank", !this.text);
    this.row.classList.toggle("bare-total", /^-?\d+$/.test(this.text));
  }
}
