import { groupBy } from '../compute/grouping';
import type { Place } from '../protocol/errors';
import type { FileAudit, Finding, SpellingAudit, SplitWord } from '../protocol/text';
import type { Language } from '../text/language';
import { attachMarks, DETACHED_MARK, replaceLookAlikes } from '../text/repair';
import { tokenize } from '../text/tokenize';

const EXAMPLES = 5;
const SPLIT_WORDS_SHOWN = 50;
const CONTEXT_CHARACTERS = 12;
const MAX_REMEMBERED = 1_000_000;
/** A line this long with no tone mark at all was most likely written without them. */
const TELLING_LINE_WORDS = 5;
/** In a language that marks fewer words than this share, such a line is ordinary. */
const TELLING_MARKED_SHARE = 0.2;
const DOUBLED_MARK = /(\p{M})\p{M}*\1/u;

type Fault = 'mixedEncodings' | 'doubledMarks' | 'lookAlikes';

interface Word {
  word: string;
  count: number;
  /** Of those, in lines with no marks. */
  inBareLines: number;
  marked: boolean;
}

interface Spelling {
  word: Word;
  faults: Fault[];
}

/** Counts what splits one word into several, and so spoils its vector. */
export class SpellingAuditor {
  private readonly files = new Map<string, FileAudit>();
  private readonly words = new Map<string, Word>();
  private readonly spellings = new Map<string, Spelling>();

  constructor(private readonly language: Language) {}

  /** Takes a line as written. */
  add(text: string, place: Required<Place>): void {
    const audit = this.auditOf(place.file);
    const attached = attachMarks(text);
    if (attached !== text) {
      for (const { index } of text.matchAll(DETACHED_MARK))
        note(
          audit.detachedMarks,
          text.slice(Math.max(index - CONTEXT_CHARACTERS, 0), index + CONTEXT_CHARACTERS),
          place,
        );
    }
    const words = tokenize(attached, this.language).map(({ text: token }) => {
      const { word, faults } = this.spellings.get(token) ?? this.examine(token);
      for (const fault of faults) note(audit[fault], token, place);
      word.count++;
      return word;
    });
    const marked = words.filter((word) => word.marked).length;
    if (marked === 0 && words.length >= TELLING_LINE_WORDS) for (const word of words) word.inBareLines++;
    audit.tokens += words.length;
    audit.toneMarked += marked;
  }

  result(): Omit<SpellingAudit, 'advice'> {
    const files = [...this.files.values()].map((audit) => ({
      ...audit,
      toneMarked: (100 * audit.toneMarked) / (audit.tokens || 1),
    }));
    const split = this.splitWords(files.some(({ toneMarked }) => toneMarked >= 100 * TELLING_MARKED_SHARE));
    return {
      files,
      words: this.words.size,
      splitWords: { count: split.length, examples: split.slice(0, SPLIT_WORDS_SHOWN) },
    };
  }

  private auditOf(file: string): FileAudit {
    const none = (): Finding => ({ count: 0, examples: [] });
    const audit = this.files.get(file) ?? {
      file,
      tokens: 0,
      toneMarked: 0,
      mixedEncodings: none(),
      detachedMarks: none(),
      doubledMarks: none(),
      lookAlikes: none(),
    };
    this.files.set(file, audit);
    return audit;
  }

  private examine(token: string): Spelling {
    const { language } = this;
    const repaired = replaceLookAlikes(token, language);
    const key = language.key(repaired);
    const decomposed = token.normalize('NFD');
    const respelt = language.rules.respellings?.some(([variant]) => decomposed.search(variant) >= 0);
    const faults: Fault[] = [];
    if (repaired !== token) faults.push('lookAlikes');
    if (DOUBLED_MARK.test(decomposed)) faults.push('doubledMarks');
    if (respelt || token !== token.normalize()) faults.push('mixedEncodings');
    const bare = language.rules.optionalMarks ? language.foldTones(key) : language.foldMarks(key);
    const word = this.words.get(key) ?? { word: key, count: 0, inBareLines: 0, marked: bare !== key };
    this.words.set(key, word);
    const spelling = { word, faults };
    if (this.spellings.size < MAX_REMEMBERED) this.spellings.set(token, spelling);
    return spelling;
  }

  /**
   * Marks are meaning, so spellings that differ in them may well be different words. One counts as split only where it is
   * found mostly in lines with no marks, or is much rarer than a marked twin.
   */
  private splitWords(bareLinesTell: boolean): SplitWord[] {
    const byCount = [...this.words.values()].sort((a, b) => b.count - a.count);
    const families = groupBy(byCount, ({ word }) => this.language.foldMarks(word));
    const strays = (family: Word[]): number => {
      const likeliest = family.find(({ marked }) => marked)?.count ?? 0;
      const isStray = ({ marked, count, inBareLines }: Word): boolean =>
        !marked && likeliest > 0 && (bareLinesTell ? 2 * inBareLines > count : count < likeliest / 10);
      return family.filter(isStray).reduce((sum, { count }) => sum + count, 0);
    };
    return families
      .map((family) => ({ family, lost: strays(family) }))
      .filter(({ lost }) => lost > 0)
      .sort((a, b) => b.lost - a.lost)
      .map(({ family }) => ({ spellings: family.map(({ word, count }) => ({ word, count })) }));
  }
}

function note(finding: Finding, text: string, place: Required<Place>): void {
  finding.count++;
  if (finding.examples.length < EXAMPLES && !finding.examples.some((example) => example.text === text))
    finding.examples.push({ text, place });
}
