import { implementKept } from '#main/storage/kept-store.ts'
import { keptSettings } from '#shared/preferences.ts'

export default implementKept(keptSettings, ({ settings }) => settings.store)
