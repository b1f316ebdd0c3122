import type { Task } from '../../protocol/task';
import { readTable } from '../table/table';
import type { ListContext, WordList } from './listing';
import { listFromTable } from './table-list';

/** The pairs of a word list or dictionary. Its content tells its format. */
export async function readWordList(file: string, context: ListContext, task: Task): Promise<WordList> {
  return listFromTable(await readTable(file, context.sheet), file, context, task);
}
