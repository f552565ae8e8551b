import { type BuiltInName, byFolder } from '#shared/election/algorithm-choice.ts'
import { withLineFeeds } from '#shared/election/editor/documents.ts'
import type { Language } from '#shared/language.ts'

export const builtInSources = byFolder(
  import.meta.glob<string>('../../../algorithms/*/algorithm.ts', { eager: true, query: '?raw', import: 'default' }),
)
const skeletons = byFolder(
  import.meta.glob<string>('../../../algorithms/*/skeleton.ts', { eager: true, query: '?raw', import: 'default' }),
)

/** A skeleton has each comment twice, as `// en:` and `// fr:`. This keeps one, and drops the line for our linter. */
export function skeletonSource(name: BuiltInName, language: Language): string {
  return withLineFeeds(skeletons[name])
    .replace(/^\/\* eslint.*\n/, '')
    .replace(/^( *\/\/) (en|fr):(.*\n)/gm, (_line, start: string, tag: string, comment: string) =>
      tag === language ? start + comment : '',
    )
}
