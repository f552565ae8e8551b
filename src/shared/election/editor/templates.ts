import * as z from 'zod'
import { languages } from '#shared/language.ts'
import { defineCall } from '#shared/operations.ts'
import { builtInNames } from '../algorithm-choice.ts'

// Only the paths are used, so the bundler takes none of the files.
const skeletonPaths = Object.keys(import.meta.glob('../../../algorithms/*/skeleton.ts'))

export const skeletonNames = builtInNames.filter((name) => skeletonPaths.some((path) => path.includes(`/${name}/`)))

export const readSkeleton = defineCall<string>()(
  'editor.skeleton',
  z.object({ name: z.enum(skeletonNames), language: z.enum(languages) }),
)
export const readBuiltIn = defineCall<string>()('editor.built-in', z.object({ name: z.enum(builtInNames) }))
