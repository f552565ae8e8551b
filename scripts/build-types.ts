// Publishes the `Algorithm` type. Its source holds nothing but types, so it is already a declaration file.
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'

const root = join(import.meta.dirname, '..')
copyFileSync(join(root, 'src/shared/election/algorithm.ts'), join(root, 'out/ringside.d.ts'))
