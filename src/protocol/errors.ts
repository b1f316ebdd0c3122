export type ErrorKind =
  /** A file or a word that the user gave cannot be used. */
  | 'input'
  /** The request itself is wrong. */
  | 'usage'
  /** Something could not be saved. */
  | 'storage'
  | 'cancelled'
  /** The engine died, or could not start. */
  | 'engine'
  | 'internal';

export interface Place {
  file: string;
  /** Counted from 1. */
  line?: number;
}

/** A foreseeable failure. Its message names the cause and the remedy, and is shown to the user as it is. */
export class AfaraError extends Error {
  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}, line ${line}`;
}

/** `cause` and `remedy` are whole sentences. */
export function inputError(place: Place, cause: string, remedy: string): AfaraError {
  return new AfaraError('input', `${describePlace(place)}: ${cause} ${remedy}`, place);
}

const CHECK_PERMISSIONS = "Check the file's permissions, or work in a folder of your own.";
const SYSTEM_FAILURES: Partial<Record<string, [ErrorKind, string]>> = {
  ENOENT: ['input', 'There is no such file or folder. Check the path.'],
  ENOTDIR: ['input', 'Part of this path is a file, not a folder. Check the path.'],
  EEXIST: ['input', 'A file has this name, and a folder is needed. Choose another name.'],
  EISDIR: ['input', 'This is a folder. Choose a file.'],
  EACCES: ['storage', `Access is denied. ${CHECK_PERMISSIONS}`],
  EPERM: ['storage', `Access is denied. ${CHECK_PERMISSIONS}`],
  EBUSY: ['storage', 'Another program has this file open. Close it there and try again.'],
  EROFS: ['storage', 'The disk is read-only. Copy the project to a folder of your own.'],
  ENOSPC: ['storage', 'The disk is full. Free some space and try again.'],
  EDQUOT: ['storage', 'Your disk quota is used up. Free some space and try again.'],
};

/** Gives whatever was thrown a kind, and a system error a remedy. */
export function toAfaraError(thrown: unknown): AfaraError {
  if (thrown instanceof AfaraError) return thrown;
  const error: Error & { code?: string; path?: string } = thrown instanceof Error ? thrown : new Error(String(thrown));
  const failure = SYSTEM_FAILURES[error.code ?? ''];
  if (!failure) return Object.assign(new AfaraError('internal', error.message), { stack: error.stack });
  const [kind, message] = failure;
  return error.path
    ? new AfaraError(kind, `${error.path}: ${message}`, { file: error.path })
    : new AfaraError(kind, message);
}

/** An `AfaraError` as plain data, for another thread or process. */
export type PackedError = Pick<AfaraError, 'kind' | 'message' | 'place' | 'stack'>;

export function packError(thrown: unknown): PackedError {
  const { kind, message, place, stack } = toAfaraError(thrown);
  return { kind, message, place, stack };
}

export function unpackError({ kind, message, place, stack }: PackedError): AfaraError {
  return Object.assign(new AfaraError(kind, message, place), { stack });
}
