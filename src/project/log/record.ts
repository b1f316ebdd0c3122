import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { SIDES } from '../../protocol/sides';
import type { Channel, Verdict } from '../../protocol/verdicts';
import { compareText } from '../../text/language';
import { FORMAT_VERSION } from '../project-file';

const ID_BYTES = 12;

const optionalText = z.string().optional();
const word = z.string().min(1);
const side = z.enum(SIDES);
const origin = z
  .object({
    side,
    id: optionalText,
    guid: optionalText,
    senseId: optionalText,
    modified: optionalText,
    order: optionalText,
    citation: z.boolean().optional(),
    parentSenseId: optionalText,
    gloss: optionalText,
    definition: z.boolean().optional(),
    writingSystems: z.object({ source: optionalText, target: optionalText }).optional(),
  })
  .optional();

export const verdictSchema: z.ZodType<Verdict> = z.discriminatedUnion('ruling', [
  z.object({
    ruling: z.enum(['accept', 'reject', 'add']),
    source: word,
    target: word,
    note: optionalText,
    partOfSpeech: optionalText,
    example: z.object({ source: optionalText, target: optionalText }).optional(),
    origin,
  }),
  z.object({
    ruling: z.enum(['defer', 'flag', 'no-equivalent', 'not-a-headword']),
    side,
    word,
    note: optionalText,
    origin,
  }),
]);

const stamp = { formatVersion: z.literal(FORMAT_VERSION), id: word, time: z.string() };
const act = {
  ...stamp,
  reviewer: word,
  channel: z.string(),
  /** One more than the reviewer's highest so far. It orders undo and redo, whatever the clocks say. */
  turn: z.int(),
};

export const recordSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('verdict'),
    ...act,
    /** Shared by verdicts that were given as one. A lone verdict's step is its id. */
    step: optionalText,
    verdict: verdictSchema,
    replaces: z.array(z.string()),
  }),
  z.object({ type: z.enum(['undo', 'redo']), ...act, step: word }),
  z.object({
    type: z.literal('estimate'),
    ...stamp,
    revision: z.string(),
    anchors: z.number(),
    estimate: z.object({ p1: z.number(), interval: z.tuple([z.number(), z.number()]), words: z.number() }),
  }),
]);

export type LogRecord = z.infer<typeof recordSchema>;
export type VerdictRecord = Extract<LogRecord, { type: 'verdict' }>;
export type EstimateRecord = Extract<LogRecord, { type: 'estimate' }>;
export type ReversalRecord = Exclude<LogRecord, VerdictRecord | EstimateRecord>;

/** Who does something, how, and at which of their turns. */
export interface Act {
  reviewer: string;
  channel: Channel;
  turn: number;
}

/** Drawn at once, since each draw costs more than the rest of a record. */
export function newIds(count: number): string[] {
  const bytes = randomBytes(count * ID_BYTES);
  return Array.from({ length: count }, (_, at) => bytes.toString('base64url', at * ID_BYTES, (at + 1) * ID_BYTES));
}

/** The fields that open every record. */
export function newStamp(time = new Date().toISOString(), id = newIds(1)[0]): Pick<LogRecord, keyof typeof stamp> {
  return { formatVersion: FORMAT_VERSION, id, time };
}

/** An order for showing records that does not depend on the order in which they were read. It settles nothing. */
export function byTime(a: LogRecord, b: LogRecord): number {
  return compareText(a.time, b.time) || compareText(a.id, b.id);
}
