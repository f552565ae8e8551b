import * as z from 'zod'
import { languages } from '#shared/language.ts'
import { defineCall } from '#shared/operations.ts'
import { builtInNames } from '../algorithm-choice.ts'

export const skeletonNames = ['le-lann', 'chang-roberts', 'peterson', 'itai-rodeh'] as const
export type SkeletonName = (typeof skeletonNames)[number]

export const readSkeleton = defineCall<string>()(
  'editor.skeleton',
  z.object({ name: z.enum(skeletonNames), language: z.enum(languages) }),
)
export const readBuiltIn = defineCall<string>()('editor.built-in', z.object({ name: z.enum(builtInNames) }))
