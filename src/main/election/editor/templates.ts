import changRoberts from '#algorithms/chang-roberts/algorithm.ts?raw'
import changRobertsSkeleton from '#algorithms/chang-roberts/skeleton.ts?raw'
import franklin from '#algorithms/franklin/algorithm.ts?raw'
import hirschbergSinclair from '#algorithms/hirschberg-sinclair/algorithm.ts?raw'
import itaiRodeh from '#algorithms/itai-rodeh/algorithm.ts?raw'
import itaiRodehSkeleton from '#algorithms/itai-rodeh/skeleton.ts?raw'
import leLann from '#algorithms/le-lann/algorithm.ts?raw'
import leLannSkeleton from '#algorithms/le-lann/skeleton.ts?raw'
import peterson from '#algorithms/peterson/algorithm.ts?raw'
import petersonSkeleton from '#algorithms/peterson/skeleton.ts?raw'
import type { BuiltInName } from '#shared/election/algorithm-choice.ts'
import { withLineFeeds } from '#shared/election/editor/documents.ts'
import type { SkeletonName } from '#shared/election/editor/templates.ts'
import type { Language } from '#shared/language.ts'

export const builtInSources: Record<BuiltInName, string> = {
  'le-lann': leLann,
  'chang-roberts': changRoberts,
  peterson,
  'itai-rodeh': itaiRodeh,
  franklin,
  'hirschberg-sinclair': hirschbergSinclair,
}

const skeletons: Record<SkeletonName, string> = {
  'le-lann': leLannSkeleton,
  'chang-roberts': changRobertsSkeleton,
  peterson: petersonSkeleton,
  'itai-rodeh': itaiRodehSkeleton,
}

/** A skeleton has each comment twice, as `// en:` and `// fr:`. This keeps one, and drops the line for our linter. */
export function skeletonSource(name: SkeletonName, language: Language): string {
  return withLineFeeds(skeletons[name])
    .replace(/^\/\* eslint.*\n/, '')
    .replace(/^( *\/\/) (en|fr):(.*\n)/gm, (_line, start: string, tag: string, comment: string) =>
      tag === language ? start + comment : '',
    )
}
