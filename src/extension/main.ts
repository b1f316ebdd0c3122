import * as vscode from 'vscode';
import { COMMANDS } from './commands';
import { notify, SHOW_LOG, showFailure } from './messages';
import { Projects } from './projects/projects';
import { registerHovers } from './reading/hovers';
import { registerInlineGlosses } from './reading/inline-glosses';
import { Reports } from './reports';
import { Reviewer } from './reviewer';
import { showStatus } from './status-bar';
import { Workbenches } from './workbench/workbenches';

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Afara', { log: true });
  const projects = new Projects(log);
  const reviewer = new Reviewer();
  const workbenches = new Workbenches(projects, reviewer);
  const reports = new Reports();

  const commands = Object.entries(COMMANDS).map(([name, command]) =>
    vscode.commands.registerCommand(`afara.${name}`, (argument: unknown) =>
      command({ projects, workbenches, reviewer, reports }, argument).catch((thrown) => showFailure(thrown, log)),
    ),
  );
  subscriptions.push(
    projects,
    workbenches.register(),
    reports.register(),
    registerHovers(projects, log),
    registerInlineGlosses(projects),
    showStatus(projects),
    ...commands,
    vscode.commands.registerCommand('afara.showLog', () => log.show()),
    projects.onEngineEvent((event) => {
      if (event.type !== 'crashed') return;
      log.error(event.message);
      notify('error', event.message, SHOW_LOG);
    }),
    log,
  );
}
