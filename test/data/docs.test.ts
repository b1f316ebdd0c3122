import { test } from 'vitest';
import { documentedCommands, runDocumented } from '../support/docs';
import { scratch } from '../support/files';

test.each(documentedCommands({ withData: true }))('the examples of $page run on the reference data', ({ lines }) => {
  const folder = scratch()();
  for (const line of lines) runDocumented(line, folder);
});
