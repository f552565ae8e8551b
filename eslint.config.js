import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import importSort from 'eslint-plugin-simple-import-sort'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/test-support/**', 'e2e/**']

const engines = ['election', 'crawler', 'lab', 'history']
const fronts = ['desktop', 'cli', 'host']
const [node, electron, view] = ['^node:', '^electron$', '^(vue|pinia)$']

/** The folders of `main` named here, as another folder of `main` or of `src` would import them. */
const inMain = (...folders) => `^(#main|\\.\\.)/(${folders.join('|')})/`
const trees = (...names) => `^(#|\\.\\./)(${names.join('|')})/`
const others = (engine) => engines.filter((other) => other !== engine)

/** Keeps `files` from importing what matches. A later entry replaces an earlier one for the files that both name. */
function forbid(files, regexes, ignores = []) {
  const patterns = [
    ...regexes.map((regex) => ({ regex, message: 'Imports go renderer → preload → front → job → engine.' })),
    { regex: '^\\.\\./\\.\\./', message: 'Use an alias, such as #shared/.' },
  ]
  return { files, ignores: [...tests, ...ignores], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}
const bothSides = [trees('main', 'renderer', 'preload'), node, electron, view]
const mainSide = [trees('renderer', 'preload'), electron, view]
const belowFronts = [...mainSide, inMain(...fronts)]

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    plugins: { 'import-sort': importSort },
    rules: {
      eqeqeq: 'error',
      'import-sort/imports': ['error', { groups: [['^\\u0000', '^node:', '^@?\\w', '^#', '^\\.']] }],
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
  forbid(['src/shared/**', 'src/algorithms/**'], bothSides),
  forbid(['src/renderer/**'], [trees('main', 'preload'), node, electron]),
  forbid(['src/preload/**'], [trees('main', 'renderer'), node]),
  forbid(['src/main/desktop/**'], [trees('renderer', 'preload'), inMain('cli', 'download', ...engines)]),
  forbid(['src/main/cli/**'], [...mainSide, inMain('desktop')]),
  forbid(['src/main/host/**'], [...mainSide, inMain('desktop', 'cli')]),
  forbid(['src/main/{jobs,storage,download}/**'], [...belowFronts, inMain(...engines)]),
  forbid(['src/main/election/**'], [...belowFronts, inMain('download', ...others('election'))]),
  // Only the lab knows how its older results differ.
  forbid(
    ['src/main/history/**'],
    [...belowFronts, inMain('download', 'election', 'crawler'), '^#main/lab/(?!upgrade)'],
  ),
  forbid(['src/main/lab/**'], [...belowFronts, inMain(...others('lab'))]),
  // A crawl may run on the lab's testbed.
  forbid(['src/main/crawler/**'], [...belowFronts, inMain('election', 'history', 'lab(?!/testbed/)')]),
  forbid(['src/experiments/**'], [...belowFronts, inMain(...others('lab'))]),
  // The window loads these too, so they import nothing of an experiment but each other.
  forbid(['src/experiments/*/{settings,view}.ts'], [...bothSides, '^\\./(?!settings\\.ts|view/|texts\\.)']),
  forbid(['src/experiments/*/view/**'], [...bothSides, '^\\.\\./(?!settings\\.ts)']),
)
