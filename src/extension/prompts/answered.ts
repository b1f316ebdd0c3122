import { AfaraError } from '../../protocol/errors';

/** Ends the command quietly when the user has dismissed a question. */
export function answered<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new AfaraError('cancelled', 'Cancelled.');
  return answer;
}
