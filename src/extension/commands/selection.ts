import * as vscode from 'vscode';
import { AfaraError } from '../../protocol/errors';
import { SIDES, type Side } from '../../protocol/sides';
import { Language } from '../../text/language';
import { tokenize } from '../../text/tokenize';
import type { OpenProject } from '../projects/open-project';

const WORDS_TO_TELL_LANGUAGE = 12;

/** The selected text, or else the word at the cursor. */
export function selectedText(): string {
  const editor = vscode.window.activeTextEditor;
  const text = editor && (editor.document.getText(editor.selection).trim() || wordAtCursor(editor));
  if (!text) throw new AfaraError('usage', 'Select some words in a text file first.');
  return text;
}

function wordAtCursor({ document, selection: { active } }: vscode.TextEditor): string | undefined {
  const words = tokenize(document.lineAt(active).text, new Language('und'));
  return words.find(({ start, end }) => start <= active.character && active.character <= end)?.text;
}

/** The language in which the text's first words are more frequent. Each language's text quotes words of the other. */
export async function likelySide({ review }: OpenProject, text: string): Promise<Side> {
  const [line] = text.split('\n');
  const words = tokenize(line, new Language('und')).slice(0, WORDS_TO_TELL_LANGUAGE);
  const found = (await Promise.all(words.map(({ start }) => review.lookUp(line, start, [...SIDES])))).flat();
  const [source, target] = SIDES.map((side) =>
    found
      .filter((lookup) => lookup.side === side)
      .reduce((sum, { headword }) => sum + 1 + 1 / Math.log2(1 + (headword.frequencyRank ?? Infinity)), 0),
  );
  return target > source ? 'target' : 'source';
}
