import { build } from 'esbuild';
import { cpSync, existsSync } from 'node:fs';

// The runtime's loader looks for its native code in ../bin, relative to the bundle.
const runtime = `bin/napi-v6/${process.platform}/${process.arch}`;
if (!existsSync(runtime)) cpSync(`node_modules/onnxruntime-node/${runtime}`, runtime, { recursive: true });

void build({
  entryPoints: {
    cli: 'src/cli/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode', '*.node'],
  define: { BUNDLE_FOLDER: '__dirname' },
  logLevel: 'warning',
});
