import * as vscode from 'vscode';
import { describeProgress } from '../progress';
import { answered } from '../prompts/answered';
import { projectChoice, runCommand, type Command } from './command';

/** What a click on the status bar item offers. */
export const showMenu: Command = async ({ projects }) => {
  const items = [
    ...projects.runningJobs.map((job) => ({
      label: '$(stop-circle) Cancel',
      description: describeProgress(job.progress),
      act: () => job.cancel(),
    })),
    ...(await projects.all()).map((project) => ({
      ...projectChoice(project),
      act: runCommand('openWorkbench', project.uri),
    })),
    { label: '$(comment) Toggle Inline Glosses', act: runCommand('toggleInlineGlosses') },
    { label: '$(output) Show Log', act: runCommand('showLog') },
    {
      label: '$(list-selection) All Commands…',
      act: () => vscode.commands.executeCommand('workbench.action.quickOpen', '>Afara: '),
    },
  ];
  await answered(await vscode.window.showQuickPick(items, { title: 'Afara' })).act();
};
