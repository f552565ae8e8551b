import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/test-support/**', 'e2e/**']
const layers = ['main', 'renderer', 'preload', 'desktop', 'cli', 'api', 'election', 'crawler', 'testbed']

/** Keeps `files` from importing the named layers (folders other than those of `shared`) and packages. */
function forbid(files, folders, packages = []) {
  const patterns = [
    { regex: `^(\\.\\./)+(${folders.join('|')})/`, message: 'Imports go renderer → preload → desktop → api → engine.' },
    ...packages.map((regex) => ({ regex, message: 'This layer does not run where that module exists.' })),
  ]
  return { files, ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}
const allBut = (...allowed) => layers.filter((layer) => !allowed.includes(layer))
const electron = '^electron$'

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  {
    files: ['{src,bench,scripts}/**/*.{ts,vue}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbid(['src/shared/**'], ['main', 'renderer', 'preload'], [electron, '^node:']),
  forbid(['src/renderer/**'], ['main', 'preload'], [electron, '^node:']),
  forbid(['src/preload/**'], ['main', 'renderer'], ['^node:']),
  forbid(['src/main/desktop/**'], allBut('desktop', 'api')),
  forbid(['src/main/cli/**'], allBut('cli', 'api'), [electron]),
  forbid(['src/main/api/**'], ['renderer', 'preload', 'desktop', 'cli'], [electron]),
  forbid(['src/main/election/**'], allBut('election'), [electron, '^node:']),
  forbid(['src/main/crawler/**'], allBut('crawler'), [electron]),
  forbid(['src/main/testbed/**'], allBut('testbed'), [electron]),
)
