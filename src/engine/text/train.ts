import { trainVectors } from '../../corpus/training/train';
import { readCorpusText } from '../../formats/text/corpus-text';
import { listTextFiles } from '../../formats/text/text-files';
import { writeVectors } from '../../formats/vectors/write-vectors';
import { guardOutput } from '../../project/output-guard';
import { DEFAULT_OPTIONS } from '../../protocol/settings';
import { keepingWarnings } from '../../protocol/task';
import { Language } from '../../text/language';
import type { Job } from '../jobs';

export const train: Job<'train'> = async ({ texts, out, language, dimensions, maxWords }, task) => {
  await guardOutput(out, await listTextFiles(texts));
  const warnings: string[] = [];
  const recording = keepingWarnings(task, warnings);
  const { words, vectors, tokens, phrases } = await trainVectors(
    {
      ...readCorpusText(texts, recording),
      language: new Language(language),
      dimensions,
      maxWords: maxWords ?? DEFAULT_OPTIONS.maxWords,
    },
    recording,
  );
  for (const warning of warnings) task.warn(warning);
  await writeVectors(out, words, [vectors]);
  return { out, tokens, words: words.length, phrases, dimensions: vectors.columns, warnings };
};
