import type { Example, Sentence } from '../../protocol/corpus';
import type { Headword, LanguageInfo, Lookup, Translation } from '../../protocol/review';
import { fromSide, otherSide, type Pair, type Side, type Sides } from '../../protocol/sides';
import type { PairStatus } from '../../protocol/verdicts';
import { confidenceText } from '../../protocol/wording';
import { commandLink, escapeMarkdown } from '../markdown';

export const JUDGE_COMMAND = 'afara.judgeFromHover';
export const REVEAL_COMMAND = 'afara.revealFromHover';

export interface JudgeLink extends Pair {
  project: string;
  ruling: 'accept' | 'reject';
}

export interface RevealLink {
  project: string;
  side: Side;
  word: string;
}

interface Speaker {
  project: string;
  languages: Sides<LanguageInfo>;
  /** Given when several projects could speak. */
  name?: string;
}

const UNCHECKED_SHOWN = 3;
/** Beside a checked translation, a proposal that is less likely than this is noise. */
const WORTH_ADDING = 0.05;
const FAR_RARER = 10;
const RULINGS: Partial<Record<Headword['status'], string>> = {
  defer: 'Deferred',
  flag: 'Flagged',
  'no-equivalent': 'Has no equivalent',
  'not-a-headword': 'Not a headword',
};

/** The Markdown of one hover; empty when there is nothing to say. */
export function hoverText({ side, headword, spellings, example }: Lookup, speaker: Speaker): string {
  const { project, languages, name } = speaker;
  const reveal = (label: string, word: string) =>
    commandLink(label, REVEAL_COMMAND, { project, side, word } satisfies RevealLink);
  const translations = shown(headword).map((translation) => {
    const pair = fromSide(side, headword.word, translation.word);
    return `- ${[describe(translation), ...actions(translation, { project, ...pair })].join(' · ')}`;
  });
  const otherSpellings = spellings.map(
    (spelling) => reveal(escapeMarkdown(spelling.word), spelling.word) + briefGloss(spelling),
  );
  const ruling = RULINGS[headword.status];
  const body = [
    ruling && `*${ruling}*${headword.note ? `: ${escapeMarkdown(headword.note)}` : ''}`,
    translations.join('\n'),
    otherSpellings.length > 0 && `With other marks: ${otherSpellings.join(' · ')}`,
  ].filter(Boolean);
  if (body.length === 0) return '';

  const direction = escapeMarkdown(`${languages[side].name} → ${languages[otherSide(side)].name}`);
  const title = [bold(headword.word), direction, name && `project ${escapeMarkdown(name)}`].filter(Boolean).join(' · ');
  return [title, ...body, ...quote(example, side), reveal('Open in Workbench', headword.word)].join('\n\n');
}

/** Each language's text quotes words of the other: a reading that is far rarer and that nobody vouches for is noise. */
export function likelyReadings(lookups: Lookup[]): Lookup[] {
  const rank = ({ headword }: Lookup) => headword.frequencyRank ?? Number.MAX_SAFE_INTEGER;
  const vouchedFor = ({ headword }: Lookup) => shown(headword).some(({ status }) => status !== 'proposed');
  const attested = (lookup: Lookup) => vouchedFor(lookup) || lookup.spellings.length > 0;
  // A word with no vector has proposals from its spelling alone, whichever language it is taken for.
  const known = lookups.filter((lookup) => lookup.headword.frequencyRank !== undefined || attested(lookup));
  return (known.length > 0 ? known : lookups)
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((lookup, _, [likeliest]) => rank(lookup) <= FAR_RARER * rank(likeliest) || attested(lookup));
}

function shown({ translations }: Headword): Translation[] {
  const having = (wanted: PairStatus) => translations.filter(({ status }) => status === wanted);
  const unchecked = (status: PairStatus) => having(status).slice(0, UNCHECKED_SHOWN);
  const least = having('accepted').length > 0 ? WORTH_ADDING : 0;
  const proposed = unchecked('proposed').filter(({ confidence = 1 }) => confidence >= least);
  return [...having('accepted'), ...having('disputed'), ...unchecked('anchor'), ...proposed];
}

function describe({ word, status, confidence, partOfSpeech, note }: Translation): string {
  const details = [partOfSpeech, note].flatMap((detail) => (detail ? ` · ${escapeMarkdown(detail)}` : [])).join('');
  const label = describeStatus(status, confidence);
  return (status === 'accepted' ? `${bold(word)} — ${label}` : `${escapeMarkdown(word)} — *${label}*`) + details;
}

export function describeStatus(status: PairStatus, confidence?: number): string {
  if (status === 'proposed') return confidence === undefined ? 'proposal' : `proposal, ${confidenceText(confidence)}`;
  return { accepted: '✓ checked', anchor: 'anchor, unchecked', disputed: 'disputed', rejected: 'rejected' }[status];
}

function actions({ status }: Translation, pair: Omit<JudgeLink, 'ruling'>): string[] {
  const link = (label: string, ruling: JudgeLink['ruling']) => commandLink(label, JUDGE_COMMAND, { ...pair, ruling });
  return [...(status === 'accepted' ? [] : [link('Accept', 'accept')]), link('Reject', 'reject')];
}

function briefGloss(spelling: Headword): string {
  const first = shown(spelling).at(0);
  if (!first) return '';
  return ` (${first.status === 'accepted' ? '✓ ' : 'perhaps '}${escapeMarkdown(first.word)})`;
}

function quote(example: Example | undefined, side: Side): string[] {
  const sentences = [example?.[side], example?.[otherSide(side)]].filter((sentence) => sentence !== undefined);
  return sentences.length > 0 ? [sentences.map((sentence) => `> ${withMarks(sentence)}`).join('\n>\n')] : [];
}

function withMarks({ text, marks }: Sentence): string {
  let written = 0;
  const parts = marks.map(([start, end]) => {
    const before = text.slice(written, start);
    written = end;
    return escapeMarkdown(before) + bold(text.slice(start, end));
  });
  return (parts.join('') + escapeMarkdown(text.slice(written))).trim();
}

const bold = (text: string): string => `**${escapeMarkdown(text).trim()}**`;
