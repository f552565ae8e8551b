import { dropDrafts, keepDraft, listDrafts, readSource, saveSource } from '../../../shared/editor/documents.ts'
import { copyDropped, writeSampleClass } from '../../../shared/editor/submissions.ts'
import { readBuiltIn, readSkeleton } from '../../../shared/editor/templates.ts'
import { implementCall } from '../call.ts'
import { readDrafts, removeDrafts, writeDraft } from './drafts.ts'
import { readSourceFile, saveSourceFile } from './source-file.ts'
import { keepDroppedFile, layOutSampleClass } from './submissions.ts'
import { builtInSources, skeletonSource } from './templates.ts'

export default [
  implementCall(listDrafts, (_, { dataFolder }) => readDrafts(dataFolder)),
  implementCall(keepDraft, ({ id, draft, replaces }, { dataFolder }) => {
    writeDraft(dataFolder, id, draft)
    removeDrafts(dataFolder, replaces)
  }),
  implementCall(dropDrafts, ({ ids }, { dataFolder }) => removeDrafts(dataFolder, ids)),
  implementCall(readSource, ({ path }) => readSourceFile(path)),
  implementCall(saveSource, ({ path, text, expected }) => saveSourceFile(path, text, expected)),
  implementCall(readBuiltIn, ({ name }) => builtInSources[name]),
  implementCall(readSkeleton, ({ name, language }) => skeletonSource(name, language)),
  implementCall(writeSampleClass, (_, { dataFolder }) => layOutSampleClass(dataFolder)),
  implementCall(copyDropped, ({ name, base64 }, { dataFolder }) =>
    keepDroppedFile(dataFolder, name, Buffer.from(base64, 'base64')),
  ),
]
