import * as vscode from 'vscode';
import { describeProgress } from './progress';
import type { Projects } from './projects/projects';

/** One item: there while the window has a project, and busy while a job runs. */
export function showStatus(projects: Projects): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('afara.status', vscode.StatusBarAlignment.Right);
  item.name = 'Afara';
  item.command = 'afara.showMenu';
  let hadProject = false;

  async function update(): Promise<void> {
    const names = (await projects.all()).map(({ name }) => name);
    const job = projects.runningJobs.at(-1);
    item.text = job ? '$(sync~spin) Afara' : '$(book) Afara';
    item.tooltip = job ? describeProgress(job.progress) : `Afara: ${names.join(', ')}`;
    item.accessibilityInformation = { label: item.tooltip, role: 'button' };
    if (job || names.length > 0) item.show();
    else item.hide();
    if (hadProject === names.length > 0) return;
    hadProject = !hadProject;
    await vscode.commands.executeCommand('setContext', 'afara.hasProject', hadProject);
  }

  void update();
  return vscode.Disposable.from(item, projects.onChange(update));
}
