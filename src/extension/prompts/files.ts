import { homedir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import * as vscode from 'vscode';
import { answered } from './answered';
import { heading, type Choice, type Choices } from './interview';

interface FileKind {
  name: string;
  /** Which files of the workspace are listed. Browse offers every file, since formats are told by content. */
  extensions: string;
  /** Whether a folder of them may be chosen. */
  folders?: boolean;
  single?: boolean;
  /** Files and folders that are in use as something else, and so are not listed. */
  taken?: string[];
}

export const VECTORS: FileKind = { name: 'Word vectors', extensions: 'vec,vec.gz,bin,bin.gz,emb' };
export const TEXT: FileKind = { name: 'Text', extensions: 'txt,md,usfm,sfm,txt.gz,txt.xz', folders: true };
export const WORD_LISTS: FileKind = { name: 'Word lists', extensions: 'xlsx,csv,tsv,lift,sfm,db,txt' };
export const PARALLEL_TEXT: FileKind = { name: 'Parallel text', extensions: 'tsv,tmx,tsv.gz,txt' };

const NOT_OURS = '**/{node_modules,.git,*.cache}/**';
const MOST_FILES_LISTED = 300;

export const shortPath = (path: string): string => vscode.workspace.asRelativePath(path);
export const namesOf = (paths: string[]): string => paths.map((path) => basename(path)).join(', ');

/** Browse and `others` come first, where no number of workspace files can push them out of sight. */
export async function fileChoices(kinds: FileKind[], ...others: Choice<string[]>[]): Promise<Choices<string[]>> {
  const listed = await Promise.all(kinds.map(workspaceChoices));
  const canSelectMany = !kinds.some(({ single }) => single);
  const title = kinds.map(({ name }) => name).join(' or ');
  const folders = kinds.some((kind) => kind.folders);
  return [
    { label: '$(go-to-file) Browse…', alwaysShow: true, value: () => browse({ title, canSelectMany }) },
    ...(folders
      ? [{ label: '$(folder-opened) Browse for a folder…', alwaysShow: true, value: () => browseForFolders({ title }) }]
      : []),
    ...others,
    ...listed.flat(),
  ];
}

async function workspaceChoices({ name, extensions, folders, taken = [] }: FileKind): Promise<Choices<string[]>> {
  const isFree = (file: string) => !taken.some((path) => file === path || file.startsWith(path + sep));
  const files = (await workspaceFiles(extensions)).filter(isFree).map((path) => pathChoice('file', path));
  const parents = folders ? new Set(files.map(({ value }) => dirname(value[0]))) : [];
  // A workspace folder holds more than one language's text.
  const inner = [...parents].filter(
    (path) => !vscode.workspace.workspaceFolders?.some(({ uri }) => uri.fsPath === path),
  );
  return files.length > 0 ? [heading(name), ...inner.map((path) => pathChoice('folder', path)), ...files] : [];
}

export async function workspaceFiles(extensions: string): Promise<string[]> {
  const pattern = `**/*.{${extensions},${extensions.toUpperCase()}}`;
  const found = await vscode.workspace.findFiles(pattern, NOT_OURS, MOST_FILES_LISTED);
  return found.map(({ fsPath }) => fsPath).sort();
}

export function pathChoice(icon: 'file' | 'folder', path: string): Choice<string[]> & { value: string[] } {
  const folder = dirname(shortPath(path));
  return { label: `$(${icon}) ${basename(path)}`, description: folder === '.' ? '' : folder, value: [path] };
}

export async function browse(options: vscode.OpenDialogOptions): Promise<string[] | undefined> {
  const chosen = await vscode.window.showOpenDialog({ defaultUri: vscode.Uri.file(workingFolder()), ...options });
  return chosen?.map(({ fsPath }) => fsPath);
}

export function browseForFolders(options?: vscode.OpenDialogOptions): Promise<string[] | undefined> {
  return browse({ canSelectFiles: false, canSelectFolders: true, canSelectMany: true, ...options });
}

/** Where new files go unless the user says otherwise. */
export function workingFolder(): string {
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
}

export async function askWhereToSave(title: string, name: string, folder = workingFolder()): Promise<string> {
  return answered(await vscode.window.showSaveDialog({ title, defaultUri: vscode.Uri.file(join(folder, name)) }))
    .fsPath;
}
