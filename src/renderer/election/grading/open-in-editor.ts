import type { GradeRow } from '../../../shared/verifier/grade.ts'
import { router } from '../../shell/router.ts'
import { useDocuments } from '../editor/documents.ts'
import { panel } from '../editor/panel.ts'

/** Opens a copy of what was graded, so that a teacher's trials never change a student's file. */
export async function openInEditor({ file, source }: GradeRow): Promise<void> {
  const documents = useDocuments()
  // Students give their files the same names, so the folder is what tells the tabs apart.
  const name = file.split('/').slice(-2).join('-')
  await documents.openFile({ name, text: async () => source ?? '' })
  // Asking for the grade was asking to run it.
  if (documents.active) documents.active.mayRun = true
  panel.value = 'verdict'
  await router.push('/election/editor')
}
