import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { implementKept, type KeptStore } from '#main/storage/kept-store.ts'
import { singleFileStore } from '#main/storage/single-file-store.ts'
import { keptSettings, type Settings, settingsSchema } from '#shared/preferences.ts'

declare module '#main/jobs/call.ts' {
  interface CallContext {
    settings: SettingsStore
  }
}

/** The settings, which the desktop's menus and theme follow too. */
export class SettingsStore extends EventEmitter<{ changed: [Settings] }> {
  readonly store: KeptStore<Settings>

  constructor(dataFolder: string) {
    super()
    const store = singleFileStore(join(dataFolder, 'settings.json'), 1, settingsSchema)
    this.store = {
      ...store,
      write: (id, settings) => {
        this.emit('changed', settings)
        store.write(id, settings)
      },
    }
  }

  get current(): Settings {
    return this.store.list().documents.only
  }
}

export default implementKept(keptSettings, ({ settings }) => settings.store)
