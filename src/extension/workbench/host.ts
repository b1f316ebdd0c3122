import * as vscode from 'vscode';
import type { WorkbenchHost } from '../../protocol/workbench';
import { openPlace } from '../messages';
import type { OpenProject } from '../projects/open-project';
import { askWhereToSave } from '../prompts/files';
import type { Reviewer } from '../reviewer';

/** Answers the page's requests about one project. */
export function hostOf(project: OpenProject, reviewer: Reviewer, ready: () => void): WorkbenchHost {
  const { review, jobs, file } = project;
  return {
    ready,
    overview: () => review.overview(),
    openList: (...args) => review.openList(...args),
    page: (...args) => review.page(...args),
    headword: (...args) => review.headword(...args),
    examples: (...args) => review.examples(...args),
    complete: (...args) => review.complete(...args),
    prepareFirstProposals: (list) => review.prepareFirstProposals(list),
    firstProposals: (...args) => review.firstProposals(...args),
    disagreements: () => review.disagreements(),
    progress: (side) => review.progress(side),

    record: (...args) => reviewer.sign((name) => review.record(name, ...args)),
    undo: () => reviewer.sign((name) => review.undo(name)),
    redo: () => reviewer.sign((name) => review.redo(name)),
    undoState: async () => (reviewer.name ? review.undoState(reviewer.name) : { canUndo: false, canRedo: false }),

    hubness: (side) => jobs.run('hubness', { project: file, side }),
    wordMap: (around) => jobs.run('wordMap', { project: file, around }),
    cancelJob: (id) => Promise.resolve(jobs.running.get(id)?.cancel()),

    openPlace,
    async saveImage(name, png) {
      const path = await askWhereToSave('Save Plot', `${name}.png`, project.folder);
      // Whatever name was typed, an image never lands on an input or a log.
      const image = vscode.Uri.file(/\.png$/i.test(path) ? path : `${path}.png`);
      await vscode.workspace.fs.writeFile(image, Buffer.from(png, 'base64'));
    },
    async runCommand(command) {
      await vscode.commands.executeCommand(`afara.${command}`, project.uri);
    },
  };
}
