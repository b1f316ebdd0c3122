import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotice)/i;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
}

/** Writes the licences and credits of the sample, and of every library that reached a bundle. */
export function writeNotices(file: string, bundles: Metafile[]): void {
  const sources = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
  const sections = [
    'Afara includes the following work of others.',
    readFileSync('media/sample/CREDITS.md', 'utf8'),
    ...[...folders].sort().map(noticeOf),
    nativeNotice(),
  ];
  writeFileSync(file, sections.map((section) => section.trim()).join(`\n\n${'-'.repeat(80)}\n\n`) + '\n');
}

/** The runtime's package holds no notices for what is linked into its binaries, or lies beside them. */
function nativeNotice(): string {
  const { version } = JSON.parse(readFileSync('node_modules/onnxruntime-node/package.json', 'utf8')) as Manifest;
  return `The binaries in bin/ are those of onnxruntime-node ${version}, unchanged.

They contain further libraries, each under a licence of its own. The notices for this version, and its source, are at
https://github.com/microsoft/onnxruntime/blob/v${version}/ThirdPartyNotices.txt

On Windows they come with three files by Microsoft, under the terms of their own projects:
DirectML.dll: https://github.com/microsoft/DirectML
dxcompiler.dll and dxil.dll: https://github.com/microsoft/DirectXShaderCompiler`;
}

function noticeOf(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const { name, version, license, author, repository } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  // Some packages, the tensor runtime among them, name this licence and leave out its terms.
  if (license === 'MIT' && texts.length === 0)
    texts.push(readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, `Copyright (c) the authors of ${name}`));
  const credits = [
    `${name} ${version}`,
    license && `Licence: ${license}`,
    author && `By: ${typeof author === 'string' ? author : author.name}`,
    repository && `Source: ${typeof repository === 'string' ? repository : repository.url}`,
  ];
  return [credits.filter(Boolean).join('\n'), ...texts].join('\n\n');
}
