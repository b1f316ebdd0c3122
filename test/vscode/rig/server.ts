import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findCodeServer } from './programs';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  // A webview that has just loaded takes the focus, which would close the palette.
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'editor.minimap.enabled': false,
};

export interface ServerOptions {
  /** A `.vsix` to install, or a built folder to use as it is. By default the checkout. */
  extension?: string | false;
  settings?: Record<string, unknown>;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A private code-server on loopback, with a fresh profile. */
export async function startServer({ extension = '.', settings }: ServerOptions) {
  const { node, entry } = findCodeServer();
  const profile = mkdtempSync(join(tmpdir(), 'afara-vscode-'));
  const inProfile = (name: string) => join(profile, name);
  for (const folder of ['user/User', 'extensions']) mkdirSync(inProfile(folder), { recursive: true });
  const settingsFile = inProfile('user/User/settings.json');
  writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  writeFileSync(inProfile('config.yaml'), 'auth: none\n');

  const env = {
    ...process.env,
    // Left unset, this means a public gallery.
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: profile,
    XDG_CONFIG_HOME: profile,
    VSCODE_IPC_HOOK_CLI: undefined,
    PORT: undefined,
  };
  const common = [
    entry,
    `--config=${inProfile('config.yaml')}`,
    `--user-data-dir=${inProfile('user')}`,
    `--extensions-dir=${inProfile('extensions')}`,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  if (extension && extension.endsWith('.vsix')) {
    execFileSync(node, [...common, '--install-extension', resolve(extension)], { env });
  } else if (extension) {
    symlinkSync(resolve(extension), inProfile('extensions/afara.afara'));
  }

  const serving = [
    '--bind-addr=127.0.0.1:0',
    '--disable-workspace-trust',
    '--disable-getting-started-override',
    '--disable-proxy',
    '--ignore-last-opened',
  ];
  // In a process group of its own, so that stopping it ends its extension hosts too.
  const server = spawn(node, [...common, ...serving], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const pid = server.pid as number;
  function stop() {
    process.off('exit', stop);
    if (server.exitCode === null) process.kill(-pid, 'SIGKILL');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', stop);

  const origin = await new Promise<string>((found, failed) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output);
        if (address) found(address[1]);
      });
    }
    server.once('error', failed);
    server.once('exit', (code) => failed(new Error(`code-server exited with ${code}\n${output}`)));
  });
  return { origin, profile, settingsFile, pid, stop };
}
