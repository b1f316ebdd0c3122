import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

export const afara = vscode.extensions.getExtension('afara.afara') as vscode.Extension<unknown>;

export const inWorkspace = (...names: string[]) =>
  join(vscode.workspace.workspaceFolders?.[0].uri.fsPath as string, ...names);

export const configure = (name: string, value: unknown) =>
  vscode.workspace.getConfiguration('afara').update(name, value, vscode.ConfigurationTarget.Global);

/** Gives the engines that this extension host has started since, and that still run. */
export function watchEngines() {
  const children: ChildProcess[] = [];
  subscribe('child_process', (message) => children.push((message as { process: ChildProcess }).process));
  return () =>
    children.filter(
      ({ spawnargs, exitCode, signalCode }) =>
        spawnargs.some((arg) => arg.endsWith('engine.js')) && exitCode === null && signalCode === null,
    );
}

export async function eventually(check: () => unknown) {
  for (const end = Date.now() + 90_000; ; await setTimeout(200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function documentOf(name: string, text: string) {
  writeFileSync(inWorkspace(name), text);
  return vscode.workspace.openTextDocument(inWorkspace(name));
}

export async function hoverOn(document: vscode.TextDocument, word: string) {
  const position = document.positionAt(document.getText().indexOf(word) + 1);
  const [hover] = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    document.uri,
    position,
  );
  if (!hover) return { text: '' };
  const { value, isTrusted } = hover.contents[0] as vscode.MarkdownString;
  return { text: value, isTrusted, covers: document.getText(hover.range) };
}
