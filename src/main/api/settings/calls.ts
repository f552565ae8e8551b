import { readSettings, writeSettings } from '../../../shared/settings.ts'
import { implementCall } from '../call.ts'

export default [
  implementCall(readSettings, (_, { settings }) => settings.read()),
  implementCall(writeSettings, (values, { settings }) => settings.write(values)),
]
