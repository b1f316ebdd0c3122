import * as vscode from 'vscode';

/** As declared in package.json, which holds their defaults and descriptions. */
interface Settings {
  reviewer: string;
  fontFamily: string;
  'hover.languages': 'both' | 'source' | 'target' | 'off';
  inlineGlosses: boolean;
  autoRefine: boolean;
  maxWords: number;
  threads: number;
}

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return vscode.workspace.getConfiguration('afara').get(name) as Settings[Name];
}

export async function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void> {
  await vscode.workspace.getConfiguration('afara').update(name, value, vscode.ConfigurationTarget.Global);
}

export function onSettingsChanged(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('afara') && listener());
}
