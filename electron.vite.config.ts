import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

// Every library is bundled, so that the package has nothing to install and a command loads only what it uses.
const license = { fileName: 'THIRD-PARTY-LICENSES.md' }

// One file instead of a hundred small ones, whose fetching would delay the first picture.
const everyScreenUses = /@lucide|pinia|vue-router|renderer[\\/](shell|ui)[\\/][^\\/]+$/

// Likewise for the commands, where loading thirty small files takes 4 ms more than loading two.
const everyCommandUses =
  /node_modules[\\/](zod|birpc)[\\/]|shared[\\/](settings[\\/].*|view[\\/].*|(?!wording)[\w-]+)\.ts$|main[\\/](jobs[\\/](job|run-.*)|storage[\\/](write-whole|read-text))\.ts$/
const everyElectionUses = /shared[\\/]election[\\/](verifier[\\/])?[\w-]+\.ts$|algorithms[\\/].*[\\/]algorithm\.ts$/

// `open` declares `__dirname`, which electron-vite would declare again, and runs the xdg-open script that it finds there.
const bundleOpen = {
  name: 'bundle-open',
  transform: {
    filter: { id: /node_modules\/open\/index\.js$/ },
    handler: (code: string): string => code.replaceAll('__dirname', 'chunkFolder'),
  },
  writeBundle: ({ dir = '' }): void => copyFileSync('node_modules/open/xdg-open', join(dir, 'chunks/xdg-open')),
}

export default defineConfig({
  main: {
    plugins: [bundleOpen],
    // fflate's entry for Node declares `require`, which electron-vite would declare again in the same chunk.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      license,
      externalizeDeps: false,
      // The command line runs on Node 22.19, which is older than Electron's.
      target: 'node22',
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          thread: 'src/main/jobs/thread.ts',
          'file-writer': 'src/main/crawler/storage/file-writer.thread.ts',
        },
        output: {
          codeSplitting: {
            groups: [
              { name: 'core', test: everyCommandUses },
              { name: 'election', test: everyElectionUses },
            ],
          },
        },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false },
    build: {
      license,
      minify: true,
      // `ringside serve` shows the same page in the user's own browser.
      cssTarget: ['chrome140', 'firefox140', 'safari18.2'],
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'kit', test: everyScreenUses }] } } },
    },
  },
})
