import { implementKept } from '#main/storage/kept-store.ts'
import { type Draft, draftSchema, keptReports } from '#shared/history/draft.ts'
import type { KeptDocuments } from '#shared/kept.ts'

/** Nothing for one that is damaged. */
function parse(json: unknown): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(String(json)))
  } catch {
    return undefined
  }
}

export default implementKept(keptReports, ({ history: { file } }) => ({
  list() {
    const found: KeptDocuments<Draft> = { documents: {}, problems: [] }
    for (const { id, json } of file.use((database) => database.prepare('SELECT id, json FROM reports').all())) {
      const draft = parse(json)
      if (draft) found.documents[String(id)] = draft
      else found.problems.push({ code: 'report-damaged', values: { path: file.path } })
    }
    return found
  },
  read: (id) => parse(file.use((database) => database.prepare('SELECT json FROM reports WHERE id = ?').get(id))?.json),
  write: (id, draft) => file.change('REPLACE INTO reports VALUES (?, ?)', id, JSON.stringify(draft)),
  remove: (id) => file.change('DELETE FROM reports WHERE id = ?', id),
}))
