import * as vscode from 'vscode';
import { describePair } from '../../protocol/wording';
import { unpackLinkArgument } from '../markdown';
import { mention } from '../messages';
import type { JudgeLink, RevealLink } from '../reading/hover-text';
import type { Command } from './command';

export const judgeFromHover: Command = async ({ projects, reviewer }, packed) => {
  const { project, ...verdict } = unpackLinkArgument(String(packed)) as JudgeLink;
  await reviewer.sign((name) => projects.at(project).review.record(name, [verdict], 'hover'));
  // An open hover cannot be changed, and would go on showing the old status.
  await vscode.commands.executeCommand('editor.action.hideHover');
  mention(`${verdict.ruling === 'accept' ? 'Accepted' : 'Rejected'} ${describePair(verdict)}.`);
};

export const revealFromHover: Command = async ({ projects, workbenches }, packed) => {
  const { project, side, word } = unpackLinkArgument(String(packed)) as RevealLink;
  (await workbenches.show(projects.at(project), vscode.ViewColumn.Beside)).tell('reveal', side, word);
};
