import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { afara, configure, documentOf, eventually, hoverOn, inWorkspace, watchEngines } from './support';

const project = inWorkspace('afara-sample', 'english-yoruba.afara');
const DECOMPOSED = 'ọ̀rọ̀'.normalize('NFD');
const LINE_BELOW = DECOMPOSED.replaceAll('\u0323', '\u0329');

function accept(source: string, target: string) {
  const args = [join(afara.extensionPath, 'dist/cli.js'), 'accept', project, source, target, '--reviewer', 'Bọ́lá'];
  execFileSync(process.execPath, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
}

describe('reading with the sample', () => {
  let text: vscode.TextDocument;
  let engines: ReturnType<typeof watchEngines>;

  before(async () => {
    engines = watchEngines();
    await configure('reviewer', 'Adé');
    await configure('autoRefine', false);
    await vscode.commands.executeCommand('afara.trySample');
    accept('utterance', 'ọ̀rọ̀');
    accept('place of study', 'ilé ẹ̀kọ́');
    text = await documentOf('text.txt', `${DECOMPOSED}, ${LINE_BELOW}!\nNí ilé ẹ̀kọ́ wa.\nThe utterance, zzzqx oko.\n`);
  });

  it('opens the project in the workbench', () => {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input as vscode.TabInputCustom;
    assert.deepEqual([input.viewType, input.uri.fsPath], ['afara.workbench', project]);
  });

  it('reads a word as one in any encoding, with its checked translation first', async () => {
    for (const word of [DECOMPOSED, LINE_BELOW]) {
      await eventually(async () => {
        const hover = await hoverOn(text, word);
        assert.match(hover.text, /Yoruba → English\n\n- \*\*utterance\*\* — ✓ checked/);
        assert.equal(hover.covers, word);
      });
    }
  });

  it('answers in the other direction, and trusts only its own links', async () => {
    const hover = await hoverOn(text, 'utterance');
    assert.match(hover.text, /English → Yoruba\n\n- \*\*ọ̀rọ̀\*\*/);
    assert.deepEqual(hover.isTrusted, { enabledCommands: ['afara.judgeFromHover', 'afara.revealFromHover'] });
  });

  it('prefers the longest phrase', () =>
    eventually(async () => assert.equal((await hoverOn(text, 'ilé')).covers, 'ilé ẹ̀kọ́')));

  it('offers marked spellings, and labels proposals', async () => {
    const hover = await hoverOn(text, 'oko');
    assert.match(hover.text, /With other marks: .*\[ọkọ\]/);
    assert.match(hover.text, /\*proposal, \d+%\*/);
  });

  it('says nothing of an unknown word', async () => assert.equal((await hoverOn(text, 'zzzqx')).text, ''));

  it('keeps to the chosen language', async () => {
    await configure('hover.languages', 'target');
    assert.doesNotMatch((await hoverOn(text, 'utterance')).text, /English → Yoruba/);
    assert.notEqual((await hoverOn(text, DECOMPOSED)).text, '');
    await configure('hover.languages', undefined);
  });

  it('glosses inline only when asked', async () => {
    const glosses = async () => {
      const range = new vscode.Range(0, 0, 1, 0);
      const hints = vscode.commands.executeCommand<vscode.InlayHint[]>(
        'vscode.executeInlayHintProvider',
        text.uri,
        range,
      );
      return (await hints).map(({ label }) => label);
    };
    assert.deepEqual(await glosses(), []);
    await vscode.commands.executeCommand('afara.toggleInlineGlosses');
    assert.deepEqual((await glosses()).slice(0, 2), ['utterance', 'utterance']);
    await vscode.commands.executeCommand('afara.toggleInlineGlosses');
  });

  it('ends the engine when the workbench closes, and starts another for a hover', async () => {
    assert.notDeepEqual(engines(), []);
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await eventually(() => assert.equal(engines().length, 0));
    assert.match((await hoverOn(text, 'utterance')).text, /checked/);
    assert.equal(engines().length, 1);
  });

  it('names the project when there are several', async () => {
    assert.doesNotMatch((await hoverOn(text, 'utterance')).text, /· project/);
    const other = inWorkspace('afara-sample', 'other.afara');
    copyFileSync(project, other);
    await eventually(async () => assert.match((await hoverOn(text, 'utterance')).text, /· project english\\-yoruba/));
    rmSync(other);
  });
});
