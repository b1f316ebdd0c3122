import { VerdictLog } from '../../src/project/verdict-log';

export const accept = (source, target, details = {}) => ({ ruling: 'accept', source, target, ...details });
export const reject = (source, target) => ({ ruling: 'reject', source, target });
export const onHeadword = (ruling, word, side = 'source') => ({ ruling, side, word });

/** One step, given as another process would give it. */
export async function recordVerdicts(project, reviewer, verdicts, channel) {
  return new VerdictLog(project).record(reviewer, verdicts, channel);
}
