import * as vscode from 'vscode';
import { answered } from './prompts/answered';
import { changeSetting, setting } from './settings';

/** The name that verdicts are given under. It is asked for once, and kept in the user's settings. */
export class Reviewer {
  private asking?: Promise<string>;

  /** Empty until it has been given. */
  get name(): string {
    return setting('reviewer').trim();
  }

  /** Acts at once when the name is known, so that verdicts reach the engine in the order they were given. */
  sign<Result>(act: (name: string) => Promise<Result>): Promise<Result> {
    if (this.name && !this.asking) return act(this.name);
    this.asking ??= askName().finally(() => (this.asking = undefined));
    return this.asking.then(act);
  }
}

async function askName(): Promise<string> {
  const typed = await vscode.window.showInputBox({
    title: 'Afara: Your name',
    prompt: 'It is saved with each of your verdicts, so that colleagues can tell whose they are.',
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() ? undefined : 'Type your name.'),
  });
  const name = answered(typed).trim();
  await changeSetting('reviewer', name);
  return name;
}
