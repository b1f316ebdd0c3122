const TAB = 0x09;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const SMALL_E = 0x65;
const LOWER_CASE_BIT = 0x20;
const MAX_PLACES = 64;
const TENTHS = Float64Array.from({ length: MAX_PLACES }, (_, places) => Number(`1e-${places}`));
const NUMERAL = /^[-+]?(\d+([.,]\d*)?(e[-+]?\d+)?|\.\d+(e[-+]?\d+)?|nan(\(ind\))?|inf(inity)?)$/i;

export function isNumeral(field: string): boolean {
  return NUMERAL.test(field);
}

/** Not on `\s`: words may hold any other kind of space. */
export function splitFields(line: string): string[] {
  return line.split(/[ \t\r]+/).filter(Boolean);
}

/** Where the word that starts a line ends. The line must end in a line feed. */
export function endOfWord(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at] !== SPACE && bytes[at] !== TAB && bytes[at] !== LINE_FEED) at++;
  return at;
}

/**
 * The quick path, for a line as programs write it: fills `values` from the separator at `start`, and returns the start of
 * the next line, or -1 for any other kind of line. The line must end in a line feed, which stops every loop here.
 */
export function parseNumbers(bytes: Uint8Array, start: number, values: Float32Array): number {
  let at = start;
  let byte = bytes[at];
  for (let column = 0; column < values.length; column++) {
    if (byte !== SPACE && byte !== TAB) return -1;
    // Signs fall at random, so a branch on them would be mispredicted every other time.
    const negative = ((bytes[++at] ^ MINUS) - 1) >>> 31;
    at += negative;
    const first = at;
    let digits = 0;
    let places = 0;
    while (((byte = bytes[at]) - ZERO) >>> 0 < 10) {
      digits = digits * 10 + (byte - ZERO);
      at++;
    }
    if (at === first) return -1;
    if (byte === POINT) {
      const point = at;
      while (((byte = bytes[++at]) - ZERO) >>> 0 < 10) digits = digits * 10 + (byte - ZERO);
      places = at - point - 1;
    }
    if ((byte | LOWER_CASE_BIT) === SMALL_E) {
      const sign = bytes[++at];
      if (sign !== PLUS && sign !== MINUS) return -1;
      let exponent = 0;
      while (((byte = bytes[++at]) - ZERO) >>> 0 < 10) exponent = exponent * 10 + (byte - ZERO);
      places += sign === MINUS ? exponent : -exponent;
    }
    if (places < 0 || places >= MAX_PLACES) return -1;
    values[column] = digits * TENTHS[places] * (1 - 2 * negative);
  }
  while (byte === SPACE || byte === TAB || byte === RETURN) byte = bytes[++at];
  return byte === LINE_FEED ? at + 1 : -1;
}

/** The slow path, for any line: fills `values` and returns the word, which may hold spaces. */
export function parseRow(fields: string[], values: Float32Array): string | undefined {
  const wordFields = fields.length - values.length;
  const numerals = fields.slice(wordFields);
  if (wordFields < 1 || !numerals.every(isNumeral)) return undefined;
  // "route 66" is a word, but a fraction there is a number too many, or the end of a row that ran into this one.
  if (fields.slice(1, wordFields).some((field) => isNumeral(field) && /\d[.,e]/i.test(field))) return undefined;
  values.set(numerals.map((numeral) => Number(numeral.replace(',', '.'))));
  return fields.slice(0, wordFields).join(' ');
}
