import { implementCall } from '#main/jobs/call.ts'
import { readDataFolder } from '#shared/preferences.ts'

export default [implementCall(readDataFolder, (_, { dataFolder }) => dataFolder)]
