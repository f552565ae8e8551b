import { basename, extname, join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter, type OpenDialogOptions, shell } from 'electron'
import { chooseNatively, exportNatively, revealNatively } from '../../shared/files.ts'
import { implementCall } from '../api/call.ts'
import { writeWhole } from '../api/files/write-whole.ts'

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
    defaultPath: join(app.getPath('documents'), basename(name)),
    filters: filtersFor(extensions),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? [] : [filePath]
}

export const dialogCalls = [
  implementCall(chooseNatively, async ({ kind, title, extensions, multiple, suggestedName }) => {
    if (kind === 'save') return askWhereToSave(suggestedName ?? '', extensions, title)
    const properties: OpenDialogOptions['properties'] =
      kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile']
    if (multiple) properties.push('multiSelections')
    const { canceled, filePaths } = await dialog.showOpenDialog(owner(), {
      title,
      properties,
      filters: filtersFor(extensions),
    })
    return canceled ? [] : filePaths
  }),
  implementCall(exportNatively, async ({ name, base64 }) => {
    const [path] = await askWhereToSave(name, [extname(name).slice(1)])
    if (path) await writeWhole(path, Buffer.from(base64, 'base64'))
    return path !== undefined
  }),
  // Shown in its folder, never opened: a fetched file must not run.
  implementCall(revealNatively, ({ path }) => shell.showItemInFolder(path)),
]
