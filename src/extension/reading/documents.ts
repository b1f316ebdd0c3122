import type * as vscode from 'vscode';
import { SIDES, type Side } from '../../protocol/sides';
import { setting } from '../settings';

export const READABLE_DOCUMENTS: vscode.DocumentSelector = [{ language: 'plaintext' }, { language: 'markdown' }];

/** The languages whose words are looked up in text. */
export function sidesToRead(): Side[] {
  const chosen = setting('hover.languages');
  return SIDES.filter((side) => chosen === 'both' || chosen === side);
}
