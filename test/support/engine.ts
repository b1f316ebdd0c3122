import { onTestFinished } from 'vitest';
import { EngineClient } from '../../src/extension/engine-client';

/** A real engine process that ends with the test. `events` fills as it speaks. */
export function startEngine(project, refineAutomatically = false, log = (text) => void process.stderr.write(text)) {
  const engine = new EngineClient({ project, settings: { refineAutomatically, threads: 1 }, log });
  const events = [];
  engine.onEvent((event) => events.push(event));
  onTestFinished(() => engine.dispose());
  return { engine, review: engine.review, events };
}

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 60_000 };
