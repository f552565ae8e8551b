import type { GradeRow } from '../../../shared/verifier/grade.ts'
import { baseName } from '../../platform/files.ts'
import { router } from '../../shell/router.ts'
import { useDocuments } from '../editor/documents.ts'
import { panel } from '../editor/panel.ts'

/** Opens a copy of what was graded, so that a teacher's trials never change a student's file. */
export async function openInEditor({ file, source }: GradeRow): Promise<void> {
  const documents = useDocuments()
  await documents.openFile({ name: baseName(file), text: async () => source ?? '' })
  // Asking for the grade was asking to run it.
  if (documents.active) documents.active.mayRun = true
  panel.value = 'verdict'
  await router.push('/election/editor')
}
