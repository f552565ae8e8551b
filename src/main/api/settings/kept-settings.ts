import { keptSettings } from '../../../shared/settings.ts'
import { implementKept } from '../kept/kept-store.ts'

export default implementKept(keptSettings, ({ settings }) => settings.store)
