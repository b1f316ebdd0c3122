import { trainVectors } from '../../corpus/training/train';
import { readCorpusText } from '../../formats/text/corpus-text';
import { listTextFiles } from '../../formats/text/text-files';
import { writeVectors } from '../../formats/vectors/write-vectors';
import { guardOutput } from '../../project/output-guard';
import { DEFAULT_OPTIONS } from '../../protocol/settings';
import { listingWarnings } from '../../protocol/task';
import { Language } from '../../text/language';
import type { Job } from '../jobs';

export const train: Job<'train'> = async ({ texts, out, language, dimensions, maxWords }, outer) => {
  const task = listingWarnings(outer);
  await guardOutput(out, await listTextFiles(texts));

  const { words, vectors, tokens, phrases } = await trainVectors(
    {
      ...readCorpusText(texts, task),
      language: new Language(language),
      dimensions,
      maxWords: maxWords ?? DEFAULT_OPTIONS.maxWords,
    },
    task,
  );

  await writeVectors(out, words, [vectors]);
  return { out, tokens, words: words.length, phrases, dimensions: vectors.columns, warnings: task.warnings };
};
