// Opens the built app: on the desktop or, failing that, in the browser. Arguments go to `ringside serve`.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runDesktop } from './desktop.ts'

const root = join(import.meta.dirname, '..')
const reason = await runDesktop(root)
if (reason) {
  console.error(`The desktop window cannot open because ${reason}; Ringside runs in your browser instead.`)
  process.argv.splice(2, 0, 'serve')
  await import(pathToFileURL(join(root, 'out/main/cli.js')).href)
}
