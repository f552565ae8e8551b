import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { type Settings, settingsSchema, type StoredSettings } from '../../../shared/settings.ts'
import { VersionedFile } from './versioned-file.ts'

export class SettingsStore extends EventEmitter<{ changed: [Settings] }> {
  private readonly dataFolder: string
  private readonly file: VersionedFile<Settings>

  constructor(dataFolder: string) {
    super()
    this.dataFolder = dataFolder
    this.file = new VersionedFile(join(dataFolder, 'settings.json'), 1, settingsSchema)
  }

  read(): StoredSettings {
    const { value, unreadable, path } = this.file
    return {
      settings: value,
      dataFolder: this.dataFolder,
      problem: unreadable ? { code: 'settings-unreadable', values: { path } } : undefined,
    }
  }

  write(settings: Settings): void {
    this.emit('changed', settings)
    this.file.write(settings)
  }
}
