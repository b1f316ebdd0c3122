import * as vscode from 'vscode';
import { answered } from './answered';

export interface Choice<Value> extends vscode.QuickPickItem {
  /** What choosing it gives. A function asks further, as Browse does; when it gives nothing, the list comes back. */
  value: Value | (() => PromiseLike<Value | undefined>);
}

export type Choices<Value> = (Choice<Value> | vscode.QuickPickItem)[];

interface TextQuestion {
  prompt: string;
  value?: string;
  validate(text: string): string | vscode.InputBoxValidationMessage | undefined;
}

export const heading = (label: string): vscode.QuickPickItem => ({ label, kind: vscode.QuickPickItemKind.Separator });

class WentBack extends Error {}

/**
 * A series of quick picks with a Back button. The script reads as plain code: going back runs it again from the top,
 * with every answer but the last given from memory.
 */
export class Interview {
  private readonly steps: { asked: boolean; value: unknown }[] = [];
  /** The label last chosen for each question, to be highlighted when Back leads to it. */
  private readonly chosen = new Map<string, string>();
  private cameBack = false;
  private position = 0;
  /**
   * A question stays until the next replaces it. Were it to close during the work between them, the focus would return
   * to the workbench, where an Enter meant for the next question accepts a pair.
   */
  private onScreen?: vscode.QuickInput;
  private dismissed = false;

  private constructor(private readonly title: string) {}

  static async run<Result>(title: string, script: (ask: Interview) => Promise<Result>): Promise<Result> {
    const interview = new Interview(title);
    try {
      return await interview.follow(script);
    } finally {
      interview.replaceOnScreen(undefined);
    }
  }

  private async follow<Result>(script: (ask: Interview) => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await script(this);
      } catch (thrown) {
        if (!(thrown instanceof WentBack)) throw thrown;
        this.steps.length = this.steps.findLastIndex(({ asked }) => asked);
        this.position = 0;
        this.cameBack = true;
      }
    }
  }

  /** `typed` offers choices made of what the user typed. */
  pick<Value>(
    topic: string,
    placeholder: string,
    choices: Choices<Value> | (() => Promise<Choices<Value>>),
    typed?: (text: string) => Promise<Choice<Value>[]> | Choice<Value>[],
  ): Promise<Value> {
    return this.remember(true, async () => {
      const items = Array.isArray(choices) ? choices : await choices();
      for (;;) {
        const list = Object.assign(vscode.window.createQuickPick(), { placeholder, items, matchOnDescription: true });
        const before = items.filter(({ label }) => label === this.chosen.get(topic));
        if (this.cameBack && before.length > 0) list.activeItems = before.slice(0, 1);
        list.onDidChangeValue(async (text) => {
          if (!typed) return;
          const offered = text.trim() ? await typed(text.trim()) : [];
          const listed = new Set(items.map(({ label }) => label));
          if (list.value === text) list.items = [...items, ...offered.filter(({ label }) => !listed.has(label))];
        });
        const { label, value } = await this.show(topic, list, () => list.selectedItems[0] as Choice<Value> | undefined);
        this.chosen.set(topic, label);
        // A file dialog may take the question's place, which is no dismissal.
        if (value instanceof Function) this.replaceOnScreen(undefined);
        const answer = value instanceof Function ? await value() : value;
        this.cameBack = answer === undefined;
        if (answer !== undefined) return answer;
      }
    });
  }

  /** One or more of `choices`. Those marked `picked` start ticked. */
  pickMany<Value>(
    topic: string,
    placeholder: string,
    choices: (vscode.QuickPickItem & { value: Value })[],
  ): Promise<Value[]> {
    return this.remember(true, () => {
      const list = vscode.window.createQuickPick<(typeof choices)[number]>();
      Object.assign(list, { placeholder, items: choices, canSelectMany: true });
      list.selectedItems = choices.filter(({ picked }) => picked);
      return this.show(topic, list, () =>
        list.selectedItems.length > 0 ? list.selectedItems.map(({ value }) => value) : undefined,
      );
    });
  }

  text(topic: string, question: TextQuestion): Promise<string> {
    return this.remember(true, () => {
      const box = Object.assign(vscode.window.createInputBox(), {
        prompt: question.prompt,
        value: question.value ?? '',
      });
      const validate = () => (box.validationMessage = question.validate(box.value.trim()));
      box.onDidChangeValue(validate);
      if (box.value) validate();
      // A plain message is an error, which blocks the answer; a warning does not.
      return this.show(topic, box, () => (typeof validate() === 'string' ? undefined : box.value.trim()));
    });
  }

  /** Work between two questions. It is not done again for as long as the answers before it stand. */
  once<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.remember(false, work);
  }

  private async remember<Value>(asked: boolean, obtain: () => Promise<Value>): Promise<Value> {
    if (this.position === this.steps.length) this.steps.push({ asked, value: await obtain() });
    return this.steps[this.position++].value as Value;
  }

  /** `read` gives the answer when the user accepts, or nothing while there is none yet. */
  private async show<Answer>(
    topic: string,
    input: vscode.QuickInput & Pick<vscode.InputBox, 'buttons' | 'onDidTriggerButton' | 'onDidAccept'>,
    read: () => Answer | undefined,
  ): Promise<Answer> {
    if (this.dismissed) {
      input.dispose();
      return answered<Answer>(undefined);
    }
    input.title = `${this.title}: ${topic}`;
    input.ignoreFocusOut = true;
    input.buttons = this.steps.some(({ asked }) => asked) ? [vscode.QuickInputButtons.Back] : [];
    const outcome = new Promise<Answer | undefined>((resolve, reject) => {
      input.onDidTriggerButton(() => reject(new WentBack()));
      input.onDidHide(() => {
        this.dismissed ||= this.onScreen === input;
        resolve(undefined);
      });
      input.onDidAccept(() => {
        const answer = read();
        if (answer !== undefined) resolve(answer);
      });
    });
    this.replaceOnScreen(input);
    return answered(await outcome.finally(() => Object.assign(input, { busy: true, enabled: false })));
  }

  private replaceOnScreen(next: vscode.QuickInput | undefined): void {
    const last = this.onScreen;
    this.onScreen = next;
    next?.show();
    last?.dispose();
  }
}
