import { useEffect, useState } from 'preact/hooks';
import { toAfaraError, type AfaraError } from '../../src/protocol/errors';

/** Longer than the gap between the repeats of a held key. */
export const SETTLING_MS = 50;

export interface Requested<Value> {
  value?: Value;
  error?: AfaraError;
  retry: () => void;
}

interface Timing {
  /** Asks again when this changes, and shows the old answer meanwhile. */
  version?: unknown;
  /** Milliseconds to wait first, so that rows which fly past ask nothing. */
  delay?: number;
}

/** The answer to `ask`, which `subject` names. An answer about an earlier subject is never returned. */
export function useRequest<Value>(
  subject: unknown,
  ask: (isWanted: () => boolean) => Promise<Value>,
  timing: Timing = {},
): Requested<Value> {
  const key = JSON.stringify(subject);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; error?: AfaraError }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      ask(() => wanted).then(
        (value) => wanted && setOutcome({ key, value }),
        (thrown: unknown) => wanted && setOutcome({ key, error: toAfaraError(thrown) }),
      );
    }, timing.delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, timing.version, attempt]);
  const retry = () => {
    setOutcome(undefined);
    setAttempt(attempt + 1);
  };
  return { ...(outcome?.key === key && outcome), retry };
}
