import { groupBy } from '../../../compute/grouping';
import { otherSide } from '../../../protocol/sides';
import type { Entry, Origin } from '../../../protocol/verdicts';
import { latest, originId, senseOf, type Article, type ExportedDictionary, type Sense } from '../dictionary';
import { splitGlosses } from '../gloss-lists';
import { entryGuid, senseGuid } from '../guids';

/*
 * FLEx matches entries and senses by their ids, and then makes a duplicate wherever a field differs from its own. So
 * what was imported goes back in the shape in which it came: homographs apart, and a list of glosses as one sense.
 */

export interface LiftEntry extends Omit<Origin, 'side'> {
  headword: string;
  senses: LiftSense[];
}

export interface LiftSense extends Sense {
  id?: string;
  proposed: boolean;
  /** Set when the sense goes back as it was imported. */
  origin?: Origin;
}

/** `taken` holds the ids used so far: a headword respelled in FLEx and imported again has the id of its old spelling. */
export function arrange(article: Article, dictionary: ExportedDictionary, taken: Set<string>): LiftEntry[] {
  const { side, languages } = dictionary;
  const isFree = (origin?: Origin): origin is Origin => origin?.side === side && !taken.has(originId(origin));
  const entries = article.entries.map((entry) => ({
    ...entry,
    origin: isFree(entry.origin) ? entry.origin : undefined,
  }));
  const homographs = groupBy(
    entries.filter(({ origin }) => origin),
    ({ origin }) => originId(origin),
  ).sort(([a], [b]) => Number(a.origin?.order ?? 0) - Number(b.origin?.order ?? 0));
  const first = [...(homographs.shift() ?? []), ...entries.filter(({ origin }) => !origin)];
  const checked = new Set(entries.map((entry) => languages[otherSide(side)].key(entry[otherSide(side)])));
  return [first, ...homographs].map((members) => {
    const origin = newest(members) ?? (isFree(article.origin) ? article.origin : undefined);
    if (origin) taken.add(originId(origin));
    const guid = origin ? origin.guid : entryGuid(languages[side], article.headword);
    return {
      ...origin,
      id: origin ? origin.id : `${article.key}_${guid}`,
      guid,
      modified: latest(members.map(({ modified }) => modified)),
      headword: members[0].origin ? members[0][side] : article.headword,
      senses: groupBy(members, (entry) => entry.origin?.senseId ?? entry.origin?.gloss ?? entry).flatMap((same) =>
        sensesOf(same, checked, dictionary),
      ),
    };
  });
}

/** The entries that one imported sense gave, or a single entry of our own. */
function sensesOf(entries: Entry[], checked: Set<string>, { side, languages }: ExportedDictionary): LiftSense[] {
  const across = otherSide(side);
  const keyOf = (gloss: string): string => languages[across].key(gloss);
  const own = (entry: Entry, id = senseGuid(languages, side, entry)): LiftSense => ({
    ...senseOf(entry, side),
    id,
    proposed: entry.status === 'proposed',
  });
  const origin = newest(entries);
  if (!origin?.gloss) return entries.map((entry, index) => own(entry, index ? undefined : origin?.senseId));
  const items = splitGlosses(origin.gloss);
  const isListed = (entry: Entry): boolean => items.some((item) => keyOf(item) === keyOf(entry[across]));
  const listed = entries.filter(isListed).map((entry) => senseOf(entry, side));
  const kept = items.filter((item) => checked.has(keyOf(item)));
  const distinct = (field: keyof Sense): string[] => [...new Set(listed.flatMap((sense) => sense[field] ?? []))];
  const sense = {
    id: origin.senseId,
    gloss: kept.length === items.length ? origin.gloss : kept.join('; '),
    note: distinct('note').join('; '),
    partOfSpeech: distinct('partOfSpeech').at(0),
    example: distinct('example').at(0),
    exampleTranslation: distinct('exampleTranslation').at(0),
    proposed: false,
    origin,
  };
  return [...(listed.length ? [sense] : []), ...entries.filter((entry) => !isListed(entry)).map((entry) => own(entry))];
}

function newest(entries: Entry[]): Origin | undefined {
  const origins = entries.flatMap(({ origin }) => origin ?? []);
  const time = latest(origins.map(({ modified }) => modified));
  return origins.find(({ modified }) => modified === time);
}
