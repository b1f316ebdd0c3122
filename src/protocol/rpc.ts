import { createBirpc, type BirpcOptions, type BirpcReturn } from 'birpc';
import { packError, unpackError, type PackedError } from './errors';

/** A request or a reply as birpc sends it: `a` holds the arguments and `e` the failure. */
interface Message {
  a?: unknown[];
  e?: unknown;
}

export type Transport<Remote extends object, Local extends object> = Pick<
  BirpcOptions<Remote, Local>,
  'post' | 'on' | 'off' | 'eventNames' | 'resolver'
>;
export type Connection<Remote extends object, Local extends object> = BirpcReturn<Remote, Local>;

/**
 * Calls in both directions over any transport that carries JSON. A call rejects with an `AfaraError` of the kind that
 * the other end threw, and never times out: `$close(error)` rejects what is pending when the other end goes away.
 * `eventNames` are the remote functions that send no reply.
 */
export function connect<Remote extends object, Local extends object>(
  local: Local,
  transport: Transport<Remote, Local>,
): Connection<Remote, Local> {
  return createBirpc<Remote, Local>(local, { ...transport, bind: 'functions', timeout: -1, serialize, deserialize });
}

function serialize(sent: Message): Message {
  return sent.e ? { ...sent, e: packError(sent.e) } : sent;
}

function deserialize(received: Message): Message {
  // JSON turns an argument that was left undefined into null.
  if (received.a) return { ...received, a: received.a.map((argument) => argument ?? undefined) };
  return received.e ? { ...received, e: unpackError(received.e as PackedError) } : received;
}
