import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { LanguageInfo } from '../../protocol/review';
import { PROJECT_EXTENSION } from '../../protocol/settings';
import type { Sides } from '../../protocol/sides';
import { OnDemandEngine } from './on-demand-engine';

/** A project that this window knows of. Making one starts no process. */
export class OpenProject extends OnDemandEngine {
  readonly name: string;
  readonly folder: string;
  readonly uri: vscode.Uri;

  constructor(
    log: vscode.LogOutputChannel,
    readonly file: string,
  ) {
    super(log, file);
    this.name = basename(file, PROJECT_EXTENSION);
    this.folder = dirname(file);
    this.uri = vscode.Uri.file(file);
  }

  async languages(): Promise<Sides<LanguageInfo>> {
    return (await this.review.overview()).languages;
  }
}
