// The engine process: serves one project, named by its only argument, to the process that forked it.
import type { EngineListener } from '../../protocol/engine';
import type { ReviewApi } from '../../protocol/review';
import { Engine, type EngineControls } from './engine';
import { connectToParent } from './parent';

const engine = new Engine(process.argv.at(2), {
  event: (event) => void parent.event(event),
  report: (job, progress) => void parent.report(job, progress),
  warn: (job, message) => void parent.warn(job, message),
});

const parent = connectToParent<EngineListener, EngineControls>(engine.controls, {
  eventNames: ['event', 'report', 'warn'],
  resolver: (name, control) =>
    name in engine.controls
      ? control
      : (...parameters: unknown[]) => engine.review(name as keyof ReviewApi, parameters),
});

// The channel also closes when the parent is killed, and then so do the pipes that logging goes to.
process.on('disconnect', () => {
  engine.close();
  process.exit();
});
process.stderr.on('error', () => undefined);
