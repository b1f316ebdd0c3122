import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';

/** Pinned, because the launcher relies on hooks inside VS Code's web workbench. */
const CODE_SERVER = 'code-server=4.114.0';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];

const firstOnPath = (names: string[]) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Its own Node and entry point. The `code-server` wrapper would take Node from PATH and split arguments at spaces. */
export function findCodeServer() {
  const prefix = process.env.CODE_SERVER_PREFIX ?? resolve('.vscode-test/code-server');
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  if (!existsSync(entry)) {
    const installer = firstOnPath(['micromamba', 'mamba', 'conda']);
    if (!installer) {
      throw new Error(
        `These tests need code-server. Install micromamba and run them again, or set CODE_SERVER_PREFIX to a conda environment that holds ${CODE_SERVER}.`,
      );
    }
    console.log(`Installing ${CODE_SERVER} into ${prefix}`);
    execFileSync(installer, ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', CODE_SERVER], {
      stdio: 'inherit',
    });
  }
  return { node: join(prefix, 'bin/node'), entry };
}

export function findChromium() {
  const path = process.env.CHROMIUM ?? firstOnPath(BROWSERS);
  if (path) return path;
  throw new Error(
    'These tests need Chromium. Install it (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chrome or Edge.',
  );
}
