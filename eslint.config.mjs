import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** A layer may import only those after it. */
const LAYERS =
  'extension cli engine project formats evaluate ranking corpus align retrieval text compute protocol'.split(' ');
const LAYERS_WITH_FILES = ['extension', 'cli', 'engine', 'project', 'formats'];

const layersOtherThan = (allowed, message) => ({
  regex: `^(\\.\\./)+(src/)?(${LAYERS.filter((layer) => !allowed.includes(layer)).join('|')})/`,
  message,
});
const restrictImports = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

function layerRules(layer, position) {
  const restrictions = [
    layer === 'extension'
      ? layersOtherThan(['extension', 'text', 'protocol'], 'The extension reaches the engine through the protocol.')
      : layersOtherThan(LAYERS.slice(position), 'Imports point down the list of layers.'),
    layer !== 'extension' && { regex: '^vscode$', message: 'Only extension/ knows the editor.' },
    layer !== 'compute' && { regex: '^onnx', message: 'Only compute/ knows the tensor runtime.' },
    !LAYERS_WITH_FILES.includes(layer) && { regex: '^(node:)?fs', message: 'Numeric and text code does no file I/O.' },
  ];
  return restrictImports([`src/${layer}/**`], restrictions.filter(Boolean));
}

export default defineConfig(
  globalIgnores(['dist', 'bin', 'out', '.vscode-test']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  LAYERS.map(layerRules),
  restrictImports(['webview/**'], [layersOtherThan(['protocol'], 'The webview knows only the protocol.')]),
);
