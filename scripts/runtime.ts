import { cpSync, existsSync } from 'node:fs';

export const TARGETS = ['win32', 'darwin', 'linux'].flatMap((system) => [`${system}-x64`, `${system}-arm64`]);
export const THIS_TARGET = `${process.platform}-${process.arch}`;

/** The runtime's loader looks for its native code here, in ../bin as seen from the bundle. */
export function runtimeFolder(target: string): string {
  return `bin/napi-v6/${target.replace('-', '/')}`;
}

export function copyRuntime(target: string): void {
  const folder = runtimeFolder(target);
  if (!existsSync(folder)) cpSync(`node_modules/onnxruntime-node/${folder}`, folder, { recursive: true });
}
