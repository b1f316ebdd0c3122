// Runs suite/ inside VS Code: the desktop one where it can be downloaded and shown, otherwise code-server.
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BUILT = resolve('.vscode-test/built');

async function desktop() {
  const hasScreen = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (process.env.CODE_SERVER_PREFIX || !hasScreen) return undefined;
  return downloadAndUnzipVSCode().catch((error) => console.log(`Desktop VS Code could not be downloaded: ${error}`));
}

function codeServer() {
  console.log('Running the VS Code suite on code-server.');
  const launcher = join(BUILT, 'launcher.js');
  bundle({ entryPoints: ['test/vscode/rig/launcher.ts'], banner: { js: '#!/usr/bin/env node' } });
  chmodSync(launcher, 0o755);
  return launcher;
}

function bundle(options: Parameters<typeof buildSync>[0]) {
  buildSync({ outdir: BUILT, bundle: true, platform: 'node', packages: 'external', logLevel: 'warning', ...options });
}

async function main() {
  rmSync(BUILT, { recursive: true, force: true });
  bundle({ entryPoints: ['test/vscode/suite/index.ts', 'test/vscode/suite/*.test.ts'] });
  const [workspace, profile] = ['afara-', 'profile-'].map((name) => mkdtempSync(join(tmpdir(), name)));
  try {
    await runTests({
      vscodeExecutablePath: (await desktop()) ?? codeServer(),
      extensionDevelopmentPath: resolve('.'),
      extensionTestsPath: join(BUILT, 'index.js'),
      launchArgs: [workspace, `--user-data-dir=${profile}`],
    });
  } finally {
    for (const folder of [workspace, profile]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

void main();
