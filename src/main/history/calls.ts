import { implementCall } from '#main/jobs/call.ts'
import { upgradeResult } from '#main/lab/upgrade-result.ts'
import { readBytes } from '#main/storage/read-text.ts'
import { maxOpenedBytes } from '#shared/files.ts'
import { readHandedFile } from '#shared/history/draft.ts'
import {
  captionRun,
  dismissInterrupted,
  eraseRuns,
  listInterrupted,
  listRuns,
  readRun,
  renameRun,
  setHistoryAside,
  setRunsDeleted,
} from '#shared/history/runs.ts'
import { interruptedCrawls } from './interrupted.ts'

export default [
  implementCall(listRuns, (_, { history }) => history.list()),
  implementCall(readRun, ({ id }, { history }) => {
    const { input, result } = history.read(id)
    return { input, result: upgradeResult(history.jobOf(id), input, result) }
  }),
  implementCall(renameRun, ({ id, name }, { history }) => history.rename(id, name)),
  implementCall(captionRun, ({ id, captions }, { history }) => history.caption(id, captions)),
  implementCall(setRunsDeleted, ({ ids, deleted }, { history }) => history.setDeleted(ids, deleted)),
  implementCall(eraseRuns, ({ ids }, { history }) => history.erase(ids)),
  implementCall(setHistoryAside, (_, { history }) => history.setAside()),
  implementCall(listInterrupted, (_, context) => interruptedCrawls(context)),
  implementCall(dismissInterrupted, ({ folder }, { history }) => history.withdrawOffer(folder)),
  implementCall(readHandedFile, async ({ path }) => (await readBytes(path, maxOpenedBytes)).toString('base64')),
]
