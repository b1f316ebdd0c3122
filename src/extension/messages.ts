import * as vscode from 'vscode';
import { toAfaraError, type Place } from '../protocol/errors';
import { counted } from '../protocol/wording';
import { shortPath } from './prompts/files';

const SHOW = {
  information: vscode.window.showInformationMessage,
  warning: vscode.window.showWarningMessage,
  error: vscode.window.showErrorMessage,
};
const BRIEF_MS = 6000;

type Actions = Record<string, () => unknown>;

export const SHOW_LOG: Actions = { 'Show Log': () => vscode.commands.executeCommand('afara.showLog') };

/** A notification turns `[text](command:…)` into a link, and ours quote the user's files. */
export const withoutLinks = (message: string): string => message.replaceAll('](', ']\u200b(');

/** Does not wait for the user, who may never answer. */
export function notify(severity: keyof typeof SHOW, message: string, actions: Actions): void {
  void SHOW[severity](withoutLinks(message), ...Object.keys(actions)).then((chosen) => chosen && actions[chosen]());
}

/** The outcome of a job, with its first warning. The log has them all. */
export function announce(message: string, warnings: string[], actions: Actions): void {
  if (warnings.length === 0) return notify('information', message, actions);
  const more = warnings.length > 1 ? ` The log has ${counted(warnings.length - 1, 'more warning')}.` : '';
  notify('warning', `${message} ${warnings[0]}${more}`, { ...actions, ...SHOW_LOG });
}

/** For what needs no answer. */
export function mention(message: string): void {
  vscode.window.setStatusBarMessage(message, BRIEF_MS);
}

export function showFailure(thrown: unknown, log: vscode.LogOutputChannel): void {
  const { kind, message, place, stack } = toAfaraError(thrown);
  if (kind === 'cancelled') return;
  if (kind === 'internal') log.error(stack ?? message);
  const brief = place ? message.replace(place.file, () => shortPath(place.file)) : message;
  const text = kind === 'internal' ? `Afara met a fault of its own: ${message}` : brief;
  notify('error', text, goToLine(place) ?? SHOW_LOG);
}

export function goToLine(place?: Place): Actions | undefined {
  return place?.line ? { 'Go to Line': () => openPlace(place) } : undefined;
}

export async function openPlace({ file, line = 1 }: Place): Promise<void> {
  const options: vscode.TextDocumentShowOptions = {
    selection: new vscode.Range(line - 1, 0, line - 1, 0),
    viewColumn: vscode.ViewColumn.Beside,
  };
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(file), options);
}

export const openAction = (file: string): Actions => ({ Open: () => openPlace({ file }) });

/** Rounded as a person would say it. */
export function roughTime(seconds: number): string {
  if (seconds < 55) return counted(seconds < 10 ? Math.ceil(seconds) : Math.round(seconds / 5) * 5, 'second');
  return seconds < 5400 ? counted(Math.round(seconds / 60), 'minute') : counted(Math.round(seconds / 3600), 'hour');
}
