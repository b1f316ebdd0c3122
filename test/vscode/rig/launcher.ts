// Stands in for the desktop `code` executable, so that @vscode/test-electron runs the same suite on code-server.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VsCode } from './vscode';

const NOISE =
  /^(Resolv(ing|ed) connection token|Creating a socket|\[reconnection-grace|Ignoring fetching|Updating additional|\[Service Worker)/;
const TIME_LIMIT = 20 * 60_000;

const args = process.argv.slice(2);
const option = (name: string) => args.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3) ?? '';

function fail(reason: string): never {
  console.error(`The VS Code suite did not finish: ${reason}.`);
  process.exit(2);
}

async function launch() {
  setTimeout(() => fail('it ran out of time'), TIME_LIMIT);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => fail(signal));
  const vscode = await VsCode.start({ extension: false });
  const { page, server } = vscode;
  page.on('crash', () => fail('the page crashed'));

  // The workbench reports success when the extension host dies, so a pass needs this proof.
  const proof = join(server.profile, 'passed');
  const runner = join(server.profile, 'runner.cjs');
  writeFileSync(
    runner,
    `exports.run = () => require(${JSON.stringify(option('extensionTestsPath'))}).run()
      .then(() => require('fs').writeFileSync(${JSON.stringify(proof)}, ''));`,
  );

  // The web workbench calls these two when it is given tests to run.
  await page.exposeFunction('codeAutomationLog', (_level: string, parts: string[]) => {
    if (!NOISE.test(parts[0])) console.log(...parts);
  });
  const exited = new Promise<number>((resolve) => void page.exposeFunction('codeAutomationExit', resolve));
  const remote = (path: string) => `vscode-remote://${new URL(server.origin).host}${encodeURI(path)}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote(option('extensionDevelopmentPath'))],
    ['extensionTestsPath', remote(runner)],
    ['skipWelcome', 'true'],
  ]);
  await page.goto(`${server.origin}/?${new URLSearchParams({ folder: args[0], payload })}`, { waitUntil: 'commit' });

  const status = await exited;
  const passed = existsSync(proof);
  await vscode.stop();
  if (status === 0 && !passed) fail('the extension host ended early');
  process.exit(status);
}

void launch();
