import { counted } from '../../src/protocol/wording';

export { counted };

const LOCALE = 'en';

export const count = (value: number): string => value.toLocaleString(LOCALE);

/** Of a score from 0 to 100. */
export const percent = (value: number, digits = 0): string => `${value.toFixed(digits)}%`;

export const interval = ([low, high]: [number, number], digits = 1): string =>
  `${low.toFixed(digits)} to ${high.toFixed(digits)}`;

export const moment = (time: string): string =>
  new Date(time).toLocaleString(LOCALE, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const timeLeft = (seconds: number): string =>
  `about ${seconds < 90 ? counted(Math.ceil(seconds), 'second') : counted(Math.round(seconds / 60), 'minute')} left`;

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** Keeps a right-to-left word from reordering the plain text around it. */
export const isolated = (word: string): string => `\u2068${word}\u2069`;

export const quoted = (word: string): string => `“${isolated(word)}”`;
