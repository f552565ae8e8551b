import { implementCall } from '#main/jobs/call.ts'
import { readSource, saveSource } from '#shared/election/editor/documents.ts'
import { copyDropped, writeSampleClass } from '#shared/election/editor/submissions.ts'
import { readBuiltIn, readSkeleton } from '#shared/election/editor/templates.ts'
import { readSourceFile, saveSourceFile } from './source-file.ts'
import { keepDroppedFile, layOutSampleClass } from './submissions.ts'
import { builtInSources, skeletonSource } from './templates.ts'

export default [
  implementCall(readSource, ({ path }) => readSourceFile(path)),
  implementCall(saveSource, ({ path, text, expected }) => saveSourceFile(path, text, expected)),
  implementCall(readBuiltIn, ({ name }) => builtInSources[name]),
  implementCall(readSkeleton, ({ name, language }) => skeletonSource(name, language)),
  implementCall(writeSampleClass, (_, { dataFolder }) => layOutSampleClass(dataFolder)),
  implementCall(copyDropped, ({ name, base64 }, { dataFolder }) =>
    keepDroppedFile(dataFolder, name, Buffer.from(base64, 'base64')),
  ),
]
