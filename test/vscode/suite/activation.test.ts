import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { afara, documentOf, eventually, watchEngines } from './support';

describe('activation', () => {
  it('waits for a project or a command', () => assert.equal(afara.isActive, false));

  it('starts no engine and loads no tensor runtime', async () => {
    const engines = watchEngines();
    await afara.activate();
    assert.deepEqual(engines(), []);
    assert.doesNotMatch(readFileSync(join(afara.extensionPath, afara.packageJSON.main), 'utf8'), /onnxruntime/);
  });

  it('registers every command of the manifest', async () => {
    const registered = await vscode.commands.getCommands();
    for (const { command } of afara.packageJSON.contributes.commands) assert.ok(registered.includes(command), command);
  });

  it('checks a project file against its schema', async () => {
    const document = await documentOf('wrong.afara', '{"formatVersion": 1, "inputs": {}, "options": {"method": "x"}}');
    await vscode.commands.executeCommand('vscode.openWith', document.uri, 'default');
    await eventually(() => assert.match(vscode.languages.getDiagnostics(document.uri)[0].message, /procrustes/));
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await vscode.workspace.fs.delete(document.uri);
  });
});
