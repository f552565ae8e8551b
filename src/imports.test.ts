import { join } from 'node:path/posix'
import ts from 'typescript'
import { expect, test } from 'vitest'

const sources = import.meta.glob(['./**/*.{ts,vue}', '!**/*.test.ts', '!**/test-support/**'], {
  eager: true,
  query: '?raw',
  import: 'default',
})

/** Types and lazy imports count too: a reader has to follow them all the same. */
const imports = new Map(
  Object.entries(sources).map(([path, source]) => [
    join(path),
    ts
      .preProcessFile(source)
      .importedFiles.map(({ fileName }) => (fileName[0] === '#' ? fileName.slice(1) : join(path, '..', fileName))),
  ]),
)

test('no file imports itself through others', () => {
  const circles = []
  const cleared = new Set()
  function visit(file, trail) {
    if (trail.includes(file)) return circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '))
    if (cleared.has(file)) return
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file])
    cleared.add(file)
  }
  for (const file of imports.keys()) visit(file, [])
  expect(imports.get('renderer/ui/UiNumber.vue')).toContain('renderer/ui/UiField.vue')
  expect(circles).toEqual([])
})
