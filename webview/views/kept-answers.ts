/** Keeps the last answer of a slow job, so that leaving its view and coming back costs nothing. */
export function keepingLast<Value>(): (subject: unknown, ask: () => Promise<Value>) => Promise<Value> {
  let last: { key: string; answer: Promise<Value> } | undefined;
  return (subject, ask) => {
    const key = JSON.stringify(subject);
    if (last?.key !== key) {
      last = { key, answer: ask() };
      last.answer.catch(() => (last = undefined));
    }
    return last.answer;
  };
}
