import { basename } from 'node:path';
import { SpellingAuditor } from '../../corpus/audit';
import { readCorpusText } from '../../formats/text/corpus-text';
import { inputError } from '../../protocol/errors';
import type { FileAudit, SpellingAudit } from '../../protocol/text';
import { Language } from '../../text/language';
import type { Job } from '../jobs';

/** A file is under-marked below this share of the best file's rate. */
const UNDER_MARKED = 0.67;
/** Rates from fewer words than this, or of fewer percent, differ by chance. */
const ENOUGH_TOKENS = 200;
const ENOUGH_MARKS = 10;

export const audit: Job<'audit'> = async ({ texts, language }, task) => {
  const auditor = new SpellingAuditor(new Language(language));
  for await (const batch of readCorpusText(texts, task).lines)
    for (const { text, file, line } of batch) auditor.add(text, { file, line });
  const result = auditor.result();
  if (result.files.length === 0)
    throw inputError({ file: texts[0] }, 'This holds no text.', 'Choose a text file, or a folder of them.');
  return { ...result, advice: advise(result, language) };
};

function advise({ files, splitWords }: Omit<SpellingAudit, 'advice'>, language: string): string[] {
  const sizeable = files.filter(({ tokens }) => tokens >= ENOUGH_TOKENS);
  const best = sizeable.reduce((most, { toneMarked }) => Math.max(most, toneMarked), 0);
  const underMarked = sizeable.filter(({ toneMarked }) => best >= ENOUGH_MARKS && toneMarked < UNDER_MARKED * best);
  const has = (count: (file: FileAudit) => number): boolean => files.some((file) => count(file) > 0);
  return [
    ...underMarked.map(
      ({ file, toneMarked }) =>
        `${basename(file)} marks ${toneMarked.toFixed(0)}% of its words, where the best file marks ${best.toFixed(0)}%. Afara never guesses a missing mark: add the marks, or try leaving the file out.`,
    ),
    splitWords.count > 0 &&
      `${splitWords.count} words also seem to occur without their marks. Each spelling gets a vector of its own, from part of the evidence.`,
    has((file) => file.mixedEncodings.count + file.doubledMarks.count + file.lookAlikes.count) &&
      'Mixed encodings, doubled marks and look-alike letters are mended as the text is read.',
    has((file) => file.detachedMarks.count) &&
      'Detached marks are put back on their letters. A word that they cut in pieces is joined for training only if it occurs whole elsewhere.',
    language === 'und' && 'Give the language, so that its own marks and look-alike letters are recognised.',
  ].filter((advice) => advice !== false);
}
