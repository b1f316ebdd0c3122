import { addToLexicon } from './add-to-lexicon';
import { align } from './align';
import { audit } from './audit';
import type { Command } from './command';
import { compare } from './compare';
import { evaluate } from './evaluate';
import { exportDictionary } from './exchange/export';
import { importVerdicts } from './exchange/import-verdicts';
import { importWordList } from './exchange/import-word-list';
import { judgeFromHover, revealFromHover } from './hover-links';
import { link } from './link';
import { showMenu } from './menu';
import { mine } from './mine';
import { refine } from './refine';
import { trySample } from './sample';
import { toggleInlineGlosses } from './toggle-inline-glosses';
import { train } from './train';
import { translateFile } from './translate-file';
import { translateSelection } from './translate-selection';
import { openWorkbench, restartEngine } from './workbench';

/** By name, without the `afara.` prefix. */
export const COMMANDS: Record<string, Command> = {
  trySample,
  align,
  openWorkbench,
  refine,
  evaluate,
  compare,
  importWordList,
  importVerdicts,
  export: exportDictionary,
  addToLexicon,
  translateSelection,
  translateFile,
  toggleInlineGlosses,
  train,
  audit,
  link,
  mine,
  // Not in the palette.
  judgeFromHover,
  revealFromHover,
  restartEngine,
  showMenu,
};
