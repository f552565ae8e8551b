import { readDataFolder } from '../../../shared/settings.ts'
import { implementCall } from '../call.ts'

export default [implementCall(readDataFolder, (_, { dataFolder }) => dataFolder)]
