import { basename, extname, join } from 'node:path';
import type { ExportFormat } from '../../protocol/exchange';
import { writeOutput } from '../files/output-file';
import { writeSheet } from '../table/sheet';
import { METADATA_NAME } from './cldf/terms';
import { CLDF_TABLES, formatCldf, type CldfTable } from './cldf/write';
import type { ExportedDictionary } from './dictionary';
import { entrySheet } from './entry-table';
import { formatMusePairs, formatOmegaT } from './glossaries';
import { formatHtml } from './html/write';
import { formatLift } from './lift/write';
import { formatSfm } from './sfm/write';

export type DictionaryFormat = Exclude<ExportFormat, 'review' | 'vec' | 'npy'>;

const TEXT_FORMATS = {
  lift: formatLift,
  sfm: formatSfm,
  html: formatHtml,
  omegat: formatOmegaT,
  muse: formatMusePairs,
};

export async function writeDictionary(
  format: DictionaryFormat,
  file: string,
  dictionary: ExportedDictionary,
): Promise<void> {
  if (format === 'csv' || format === 'tsv' || format === 'xlsx')
    return writeSheet(format, file, entrySheet(dictionary));
  if (format !== 'cldf') return writeOutput(file, TEXT_FORMATS[format](dictionary));
  const contents = await formatCldf(dictionary, (table) => basename(cldfFile(file, table)));
  for (const part of [...CLDF_TABLES, 'metadata'] as const) await writeOutput(cldfFile(file, part), contents[part]);
}

/** Every file that `writeDictionary` makes. */
export function dictionaryFiles(format: DictionaryFormat, file: string): string[] {
  return format === 'cldf' ? (['metadata', ...CLDF_TABLES] as const).map((part) => cldfFile(file, part)) : [file];
}

/** A name without an extension is the dataset's folder. */
function cldfFile(file: string, part: CldfTable | 'metadata'): string {
  if (!extname(file)) return join(file, part === 'metadata' ? METADATA_NAME : `${part}.csv`);
  return part === 'metadata' ? file : besideOutput(file, `-${part}.csv`);
}

/** The file's name with another ending in place of its extension. */
export function besideOutput(file: string, ending: string): string {
  return file.slice(0, file.length - extname(file).length) + ending;
}
