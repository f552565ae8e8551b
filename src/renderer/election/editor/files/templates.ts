import { call } from '#renderer/shell/connection.ts'
import { t, words } from '#renderer/shell/wording.ts'
import type { BuiltInName } from '#shared/election/algorithm-choice.ts'
import { readBuiltIn, readSkeleton } from '#shared/election/editor/templates.ts'
import { useDocuments } from '../documents.ts'

export async function startFromSkeleton(name: BuiltInName): Promise<void> {
  const text = await call(readSkeleton, { name, language: words.language })
  await useDocuments().create({ name: t('editor.new.fileName', { name }), text, mayRun: true })
}

export async function startFromBuiltIn(name: BuiltInName): Promise<void> {
  await useDocuments().create({ name: `${name}.ts`, text: await call(readBuiltIn, { name }), mayRun: true })
}
