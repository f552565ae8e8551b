import { readDraft, writeDraft } from '../../../shared/history/report.ts'
import {
  captionRun,
  listRuns,
  readRun,
  renameRun,
  setHistoryAside,
  setRunsDeleted,
} from '../../../shared/history/runs.ts'
import { implementCall } from '../call.ts'

export default [
  implementCall(listRuns, (_, { history }) => history.list()),
  implementCall(readRun, ({ id }, { history }) => history.read(id)),
  implementCall(renameRun, ({ id, name }, { history }) => history.rename(id, name)),
  implementCall(captionRun, ({ id, captions }, { history }) => history.caption(id, captions)),
  implementCall(setRunsDeleted, ({ ids, deleted }, { history }) => history.setDeleted(ids, deleted)),
  implementCall(setHistoryAside, (_, { history }) => history.setAside()),
  implementCall(readDraft, (_, { history }) => history.readDraft()),
  implementCall(writeDraft, (draft, { history }) => history.writeDraft(draft)),
]
