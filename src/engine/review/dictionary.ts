import { getOrAdd } from '../../compute/maps';
import type { Lexicon } from '../../project/lexicon';
import type { Candidate } from '../../protocol/alignment';
import type { Headword, HeadwordStatus, Translation } from '../../protocol/review';
import { bothSides, otherSide, type Side, type Sides } from '../../protocol/sides';
import { closes, type Entry, type PairStatus } from '../../protocol/verdicts';
import { Vocabulary } from '../../text/vocabulary';
import type { Model } from '../model/model';

const STATUS_ORDER: PairStatus[] = ['accepted', 'disputed', 'anchor', 'proposed', 'rejected'];

export type FirstProposal = Pick<Translation, 'word' | 'confidence' | 'hub'>;

/** The verdicts laid over a model, if there is one. The verdicts may be the newer of the two, and always prevail. */
export class Dictionary {
  readonly vocabularies: Sides<Vocabulary>;
  /** The keys across from each key in the anchor files. */
  readonly anchors: Sides<Map<string, string[]>>;

  constructor(
    private readonly verdicts: { readonly lexicon: Lexicon },
    readonly model?: Model,
  ) {
    this.vocabularies = model?.vocabularies ?? bothSides((side) => new Vocabulary(this.lexicon.languages[side], []));
    this.anchors = bothSides((side) => {
      const anchors = new Map<string, string[]>();
      for (const pair of model?.anchorList ?? []) getOrAdd(anchors, pair[side], () => []).push(pair[otherSide(side)]);
      return anchors;
    });
  }

  get lexicon(): Lexicon {
    return this.verdicts.lexicon;
  }

  keyOf(side: Side, word: string): string {
    return this.lexicon.languages[side].key(word);
  }

  written(side: Side, key: string): string {
    return this.vocabularies[side].written(key);
  }

  /** The words that have an anchor, or a verdict that stands. They need not have vectors. */
  listedWords(side: Side): Set<string> {
    const { lexicon } = this;
    const words = lexicon.words(side);
    for (const key of words)
      if (lexicon.statuses(side, key).length === 0 && !lexicon.headwordRuling(side, key)) words.delete(key);
    for (const key of this.anchors[side].keys()) words.add(key);
    return words;
  }

  status(side: Side, key: string): HeadwordStatus {
    const { lexicon } = this;
    const statuses = lexicon.statuses(side, key);
    const verdict = lexicon.headwordRuling(side, key);
    if (statuses.includes('disputed') || (verdict && lexicon.headwordDispute(side, key).length > 0)) return 'disputed';
    if (verdict && verdict.ruling !== 'defer') return verdict.ruling;
    return statuses.includes('accepted') ? 'checked' : (verdict?.ruling ?? 'undecided');
  }

  /** Whether it has neither a checked translation nor a ruling that takes it out of the queue. */
  awaitsVerdict(side: Side, key: string): boolean {
    return ['undecided', 'defer'].includes(this.status(side, key));
  }

  headword(side: Side, key: string, candidates: Candidate[] = []): Headword {
    const entries = this.lexicon.translations(side, key);
    const row = this.vocabularies[side].rowOfKey(key);
    return {
      word: entries.find(({ status }) => status !== 'rejected')?.[side].normalize('NFC') ?? this.written(side, key),
      status: this.status(side, key),
      frequencyRank: row === undefined ? undefined : row + 1,
      note: this.lexicon.headwordRuling(side, key)?.note,
      translations: this.translations(side, key, candidates, entries),
    };
  }

  /** What a reader is offered: nothing rejected, and no guesses for a word that a reviewer has ruled out. */
  offered(side: Side, key: string, candidates: Candidate[] = []): Translation[] {
    const verdict = this.lexicon.headwordRuling(side, key);
    const shown = STATUS_ORDER.slice(0, STATUS_ORDER.indexOf(verdict && closes(verdict) ? 'anchor' : 'rejected'));
    return this.translations(side, key, candidates).filter(({ status }) => shown.includes(status));
  }

  /** The anchor or proposal that a reviewer would judge next. */
  firstProposal(side: Side, key: string, candidates: Candidate[] = []): FirstProposal | undefined {
    if (!this.anchors[side].has(key) && this.lexicon.statuses(side, key).length === 0) return candidates[0];
    return this.translations(side, key, candidates).find(({ status }) => status === 'anchor' || status === 'proposed');
  }

  private translations(
    side: Side,
    key: string,
    candidates: Candidate[],
    entries: Entry[] = this.lexicon.translations(side, key),
  ): Translation[] {
    const other = otherSide(side);
    const byKey = new Map<string, Translation>();
    const unjudged = (word: string, status: PairStatus) => ({ word: this.written(other, word), status, reviewers: [] });
    for (const candidate of candidates)
      byKey.set(candidate.word, { ...candidate, ...unjudged(candidate.word, 'proposed') });
    for (const word of this.anchors[side].get(key) ?? [])
      byKey.set(word, { ...byKey.get(word), ...unjudged(word, 'anchor') });
    for (const { [other]: typed, status, reviewers, note, partOfSpeech, example } of entries) {
      const otherKey = this.keyOf(other, typed);
      const ruled = { word: typed.normalize('NFC'), status, reviewers, note, partOfSpeech, example };
      byKey.set(otherKey, { ...byKey.get(otherKey), ...ruled });
    }
    return [...byKey.values()].sort((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status));
  }
}
