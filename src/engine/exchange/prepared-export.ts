import type { ExportSummary } from '../../protocol/exchange';
import type { Language } from '../../text/language';

/** An export that has been worked out, and not yet written. */
export interface PreparedExport {
  /** After `write`, what was written. */
  summary(): Omit<ExportSummary, 'warnings'>;
  /** Every file that writing to `file` would make. */
  filesFor(file: string): string[];
  write(file: string): Promise<void>;
}

/** The language's name and a space, or nothing when it is unknown. */
export function languageWord({ tag, info }: Language): string {
  return tag === 'und' ? '' : `${info.name} `;
}
