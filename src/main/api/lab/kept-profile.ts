import { join } from 'node:path'
import { keptProfile } from '../../../shared/lab/kept-profile.ts'
import { profileVersion } from '../../../shared/lab/testbed-profile.ts'
import { implementKept } from '../kept/kept-store.ts'
import { singleFileStore } from '../settings/single-file-store.ts'

export default implementKept(keptProfile, ({ dataFolder }) =>
  singleFileStore(join(dataFolder, 'testbed.json'), profileVersion, keptProfile.schema),
)
