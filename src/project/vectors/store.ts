import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RowStore } from '../../compute/matrix';
import { hasEnded } from '../../formats/files/processes';
import { embedFromSubwords } from '../../formats/vectors/fasttext';
import type { Side } from '../../protocol/sides';
import { Vocabulary } from '../../text/vocabulary';
import { checksumsOf, stampOf } from '../fingerprint';
import type { Project } from '../project';
import type { Converted } from './conversion';
import { RowFile } from './row-file';
import { normalized } from './row-writer';

export interface WordVectors {
  vocabulary: Vocabulary;
  /** Already normalised. */
  vectors: RowStore;
  /** How often each word occurs, when that is known. */
  counts?: Float64Array;
  /** Names the content and the options that these were made from. */
  key: string;
  warnings: string[];
  /** A vector from the spelling of a word that has none. */
  embedUnknown?: (key: string) => Float32Array | undefined;
}

type Index = Converted & { rowFile: string };

/**
 * One side's vectors in the cache: a file of rows under a name that is never used twice, and an index that names it.
 * Writing the index is what makes a revision current.
 */
export class VectorStore {
  private readonly indexName: string;

  constructor(
    private readonly project: Project,
    private readonly side: Side,
  ) {
    this.indexName = `${side}-vectors`;
  }

  newRowFile(): Promise<string> {
    return this.project.cache.prepare(`${this.indexName}.${process.pid}.${randomBytes(4).toString('hex')}.f32`);
  }

  /** The stored vectors, if they are whole and were made for `key`. With no key, whichever are there. */
  async open(key?: string): Promise<WordVectors | undefined> {
    const stored = await this.project.cache.read<Index>(this.indexName);
    if (!stored || (key !== undefined && stored.key !== key)) return undefined;
    try {
      return (await this.verify(stored.key, stored.value)) ? this.serve(stored.key, stored.value) : undefined;
    } catch {
      // Another process may have replaced the rows since the index was read.
      const latest = await this.project.cache.read<Index>(this.indexName);
      return latest?.value.rowFile === stored.value.rowFile ? undefined : this.open(key);
    }
  }

  async commit(key: string, rowFile: string, converted: Converted): Promise<WordVectors> {
    const { cache } = this.project;
    const index = { ...converted, rowFile: basename(rowFile) };
    const served = this.serve(key, index);
    const replaced = (await cache.read<Index>(this.indexName))?.value.rowFile;
    await cache.write(this.indexName, key, index);
    for (const name of await readdir(cache.folder)) {
      const [owner, writer, , extension] = name.split('.');
      if (owner !== this.indexName || extension !== 'f32' || name === index.rowFile) continue;

      if (name === replaced || hasEnded(Number(writer))) await rm(join(cache.folder, name)).catch(() => undefined);
    }
    return served;
  }

  /** Reads the rows through only if something has touched them, as copying the project does. */
  private async verify(key: string, index: Index): Promise<boolean> {
    const { cache } = this.project;
    const path = join(cache.folder, index.rowFile);
    const stamp = await stampOf(path);
    if (stamp === index.stamp) return true;
    if (!isDeepStrictEqual(await checksumsOf(path), index.checksums)) return false;
    await cache.write(this.indexName, key, { ...index, stamp }).catch(() => undefined);
    return true;
  }

  private serve(
    key: string,
    { rowFile, words, columns, counts, capitals, warnings, subwords, normalize, mean }: Index,
  ): WordVectors {
    const { languages, cache, settings } = this.project;
    const vocabulary = new Vocabulary(languages[this.side], words.split('\n'), capitals);
    const vectors = RowFile.open(join(cache.folder, rowFile), vocabulary.size, columns);
    const [model] = settings.inputs[this.side];
    const embedUnknown =
      subwords &&
      ((word: string) => {
        const values = embedFromSubwords(model, subwords, word);
        return values && normalized(values, normalize, mean);
      });
    return { vocabulary, vectors, counts, key, warnings, embedUnknown };
  }
}
