import { decodeText } from '../../formats/files/decode';
import { describePlace } from '../../protocol/errors';
import { FORMAT_VERSION } from '../project-file';
import { recordSchema, type LogRecord } from './record';

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;
/** Quotes inside a string are escaped, so this can only be the start of a record. */
const RECORD_START = /(?=\{"formatVersion":)/;
/** What damaged bytes are decoded as. A word that really holds it has it escaped. */
const UNREADABLE = '\ufffd';
const LINES_NAMED = 5;

export interface ParsedLog {
  records: LogRecord[];
  /** What was skipped and why, in sentences that name the file. */
  problems: string[];
  /** A log that a newer Afara wrote gives no records, since part of it might withdraw the rest. */
  tooNew: boolean;
}

export function formatLine(record: LogRecord): string {
  return `${JSON.stringify(record).replaceAll(UNREADABLE, '\\ufffd')}\n`;
}

export function parseLog(file: string, bytes: Uint8Array): ParsedLog {
  const records: LogRecord[] = [];
  const damaged: number[] = [];
  const markers: number[] = [];
  const lines = decodeText(bytes).split('\n');
  for (const [index, line] of lines.entries()) {
    const json = parseJson(line);
    const record = json === undefined ? undefined : recordSchema.safeParse(json).data;
    if (record) {
      records.push(record);
    } else if (isTooNew(json)) {
      const cause = 'A newer Afara wrote this log, so its verdicts are left out. Update Afara to read it.';
      return { records: [], problems: [`${describePlace({ file, line: index + 1 })}: ${cause}`], tooNew: true };
    } else if (CONFLICT_MARKER.test(line)) {
      markers.push(index + 1);
    } else if (line.trim()) {
      damaged.push(index + 1);
      records.push(...salvage(line));
    }
  }
  const torn = damaged.at(-1) === lines.length ? damaged.splice(-1) : [];
  const problems = [
    ...describe(file, damaged, 'Damaged text was skipped. Every other record was read; a copy of this log mends it.'),
    ...describe(file, markers, 'Git conflict markers were skipped. Both sides were read; the markers can be deleted.'),
    ...describe(file, torn, 'The last line is cut short, as by a power cut, and was skipped. The others were read.'),
  ];
  return { records, problems, tooNew: false };
}

function parseJson(text: string): unknown {
  try {
    return text.includes(UNREADABLE) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isTooNew(json: unknown): boolean {
  return Number((json as { formatVersion?: unknown } | null | undefined)?.formatVersion) > FORMAT_VERSION;
}

/** The whole records on a line whose neighbouring line break was lost. */
function salvage(line: string): LogRecord[] {
  return line
    .split(RECORD_START)
    .flatMap((piece) => recordSchema.safeParse(parseJson(piece.slice(0, piece.lastIndexOf('}') + 1))).data ?? []);
}

function describe(file: string, lines: number[], cause: string): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > LINES_NAMED ? ` and ${lines.length - LINES_NAMED} more` : '';
  return [`${file}, line${lines.length > 1 ? 's' : ''} ${lines.slice(0, LINES_NAMED).join(', ')}${more}: ${cause}`];
}
