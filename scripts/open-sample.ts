// Opens the aligned sample in VS Code, with this checkout as the extension, or says how to.
import spawn from 'cross-spawn';
import { resolve } from 'node:path';
import which from 'which';

const folder = resolve('afara-sample');
const args = [`--extensionDevelopmentPath=${resolve('.')}`, folder, resolve(folder, 'english-yoruba.afara')];
const code = which.sync('code', { nothrow: true });

if (code && spawn.sync(code, args, { stdio: 'inherit' }).status === 0) {
  console.log('\nThe sample is opening in VS Code.');
} else {
  console.log(`
To open it in VS Code, run

  code ${args.map((argument) => `"${argument}"`).join(' ')}

or open this folder in VS Code, press F5, and run "Afara: Try the English–Yoruba Sample".
To install Afara for good, run "npm run package -- here", then "Extensions: Install from VSIX" on the file in out/.`);
}
