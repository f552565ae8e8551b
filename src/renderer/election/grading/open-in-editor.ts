import { router } from '#renderer/shell/frame/router.ts'
import type { GradeRow } from '#shared/election/verifier/grade.ts'
import { useDocuments } from '../editor/documents.ts'

/** Opens a copy of what was graded, so that a teacher's trials never change a student's file. */
export async function openInEditor({ file, group, source }: GradeRow): Promise<void> {
  const documents = useDocuments()
  // Students give their files the same names, so their own are what tells the tabs apart.
  const [own, folder] = file.split('/').reverse()
  const student = (group ?? folder)?.replaceAll('/', '-')
  const name = !student || own.startsWith(student) ? own : `${student}-${own}`
  await documents.openFile({ name, text: async () => source ?? '' })
  // Asking for the grade was asking to run it.
  if (documents.active) documents.active.mayRun = true
  documents.panel = 'verdict'
  await router.push('/election/editor')
}
