import { afterEach, expect, test, vi } from 'vitest';
import { hasEnded } from '../../../src/formats/files/processes';

afterEach(() => void vi.restoreAllMocks());

test.each([
  ['EPERM', true],
  ['ESRCH', false],
])('a process that answers %s is alive: %s', (code, alive) => {
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  expect(hasEnded(process.pid + 1)).toBe(!alive);
});
