import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { BrowserWindow, dialog, type FileFilter, type OpenDialogOptions, shell } from 'electron'
import { implementCall } from '#main/jobs/call.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { chooseNatively, exportNatively, revealNatively } from '#shared/files.ts'

/** Left to itself, Electron opens every dialog in Downloads. */
let lastFolder: string | undefined

const owner = (): BrowserWindow => BrowserWindow.getAllWindows()[0]

const filtersFor = (extensions: string[]): FileFilter[] =>
  extensions.length === 0
    ? []
    : [
        {
          name: extensions.map((extension) => `.${extension}`).join(', '),
          extensions,
        },
        { name: '*', extensions: ['*'] },
      ]

async function askWhereToSave(name: string, extensions: string[], title?: string): Promise<string[]> {
  const { canceled, filePath } = await dialog.showSaveDialog(owner(), {
    title,
    defaultPath: join(lastFolder ?? '', name),
    filters: filtersFor(extensions),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return []
  lastFolder = dirname(filePath)
  if (/^\.[a-z]\w*$/i.test(extname(filePath))) return [filePath]
  // Linux adds no extension, so its dialog has not asked before replacing the file that has one.
  const completed = filePath + extname(name)
  return completed !== filePath && existsSync(completed)
    ? askWhereToSave(basename(completed), extensions, title)
    : [completed]
}

export const dialogCalls = [
  implementCall(chooseNatively, async ({ kind, title, extensions, multiple, suggestedName }) => {
    if (kind === 'save') return askWhereToSave(basename(suggestedName ?? ''), extensions, title)
    const properties: OpenDialogOptions['properties'] =
      kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile']
    if (multiple) properties.push('multiSelections')
    const { canceled, filePaths } = await dialog.showOpenDialog(owner(), {
      title,
      defaultPath: lastFolder,
      properties,
      filters: filtersFor(extensions),
    })
    if (canceled) return []
    lastFolder = dirname(filePaths[0])
    return filePaths
  }),
  implementCall(exportNatively, async ({ name, base64 }) => {
    const [path] = await askWhereToSave(basename(name), [extname(name).slice(1)])
    if (path) await writeWhole(path, Buffer.from(base64, 'base64'))
    return path !== undefined
  }),
  // Shown in its folder, never opened: a fetched file must not run.
  implementCall(revealNatively, ({ path }) => shell.showItemInFolder(path)),
]
