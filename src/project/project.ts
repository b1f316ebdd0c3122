import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { AfaraError, inputError } from '../protocol/errors';
import { PROJECT_EXTENSION, type ProjectSettings } from '../protocol/settings';
import { bothSides, type Sides } from '../protocol/sides';
import { Language } from '../text/language';
import { Cache } from './cache';
import { readProjectFile, writeProjectFile } from './project-file';

const NAMING = `The name of a project ends in ${PROJECT_EXTENSION}.`;

/** A project's settings, and where its parts are kept. */
export class Project {
  readonly file: string;
  readonly name: string;
  readonly languages: Sides<Language>;
  readonly verdictFolder: string;
  readonly cache: Cache;

  constructor(
    file: string,
    readonly settings: ProjectSettings,
  ) {
    if (!file.endsWith(PROJECT_EXTENSION)) throw new AfaraError('usage', `${file}: ${NAMING}`);
    this.file = resolve(file);
    this.name = basename(file, PROJECT_EXTENSION);
    this.languages = bothSides((side) => new Language(settings.languages[side]));
    this.verdictFolder = join(dirname(this.file), `${this.name}.verdicts`);
    this.cache = new Cache(join(dirname(this.file), `${this.name}.cache`));
  }

  static async open(file: string): Promise<Project> {
    // Before it is read, since the remedy for a damaged project file is to delete it.
    if (!file.endsWith(PROJECT_EXTENSION)) throw misnamed(file);
    return new Project(file, await readProjectFile(resolve(file)));
  }

  async save(): Promise<void> {
    await mkdir(dirname(this.file), { recursive: true });
    await writeProjectFile(this.file, this.settings);
  }
}

/** People name a project by its folder, or without its extension. */
function misnamed(path: string): AfaraError {
  const inside = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path) : [];
  const meant = [path + PROJECT_EXTENSION, ...inside.map((name) => join(path, name))].find(
    (each) => each.endsWith(PROJECT_EXTENSION) && existsSync(each),
  );
  const guess = meant ? ` Did you mean ${meant}?` : '';
  return inputError({ file: path }, 'This is not a project.', NAMING + guess);
}
