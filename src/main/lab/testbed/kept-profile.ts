import { join } from 'node:path'
import { implementKept } from '#main/storage/kept-store.ts'
import { singleFileStore } from '#main/storage/single-file-store.ts'
import { profileVersion } from '#shared/lab/testbed-fields.ts'
import { keptProfile } from '#shared/lab/testbed-profile.ts'

export default implementKept(keptProfile, ({ dataFolder }) =>
  singleFileStore(join(dataFolder, 'testbed.json'), profileVersion, keptProfile.schema),
)
