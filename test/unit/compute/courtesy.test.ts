import { expect, test } from 'vitest';
import { givingWayTo } from '../../../src/compute/courtesy';
import { Matrix } from '../../../src/compute/matrix';
import { unitRows } from '../../../src/compute/products';

test('work that gives way runs no kernel until the others have run all theirs', async () => {
  const runs = [];
  async function work(name) {
    for (let step = 0; step < 3; step++) {
      await unitRows(Matrix.identity(2, 2));
      runs.push(name);
    }
  }
  const request = work('request');
  await givingWayTo(
    () => request,
    () => work('background'),
  );
  expect(runs).toEqual(['request', 'request', 'request', 'background', 'background', 'background']);
});
