import { withLineFeeds } from '../../../shared/editor/documents.ts'
import type { SkeletonName } from '../../../shared/editor/templates.ts'
import type { BuiltInName } from '../../../shared/election/algorithm-choice.ts'
import type { Language } from '../../../shared/language.ts'
import changRoberts from '../../election/algorithms/chang-roberts.ts?raw'
import franklin from '../../election/algorithms/franklin.ts?raw'
import hirschbergSinclair from '../../election/algorithms/hirschberg-sinclair.ts?raw'
import itaiRodeh from '../../election/algorithms/itai-rodeh.ts?raw'
import leLann from '../../election/algorithms/le-lann.ts?raw'
import peterson from '../../election/algorithms/peterson.ts?raw'
import changRobertsSkeleton from './skeletons/chang-roberts.ts?raw'
import itaiRodehSkeleton from './skeletons/itai-rodeh.ts?raw'
import leLannSkeleton from './skeletons/le-lann.ts?raw'
import petersonSkeleton from './skeletons/peterson.ts?raw'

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
