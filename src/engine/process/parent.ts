import { connect, type Transport, type Connection } from '../../protocol/rpc';

/** The process that forked this one. What is sent after it has gone is dropped. */
export function connectToParent<Remote extends object, Local extends object>(
  local: Local,
  options: Pick<Transport<Remote, Local>, 'eventNames' | 'resolver'>,
): Connection<Remote, Local> {
  return connect<Remote, Local>(local, {
    post: (message: object) => process.send?.(message, undefined, undefined, () => undefined),
    on: (hear) => process.on('message', hear),
    ...options,
  });
}
