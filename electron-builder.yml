appId: org.ringside.app
productName: Ringside
copyright: Copyright © 2027 The Ringside authors
directories:
  buildResources: resources
# Every library is bundled into out/.
files:
  - out/**
  - resources/icon.png
  - LICENSE
# Worker threads that are ES modules are untested inside an archive.
asar: false
# What ties the window to its icon on Linux.
extraMetadata:
  desktopName: ringside-desktop.desktop
npmRebuild: false
publish: null
electronLanguages: [en-US, en-GB, fr]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: ringside
    name: Ringside scenario
    description: Ringside election scenario
    mimeType: application/x-ringside
    role: Editor

win:
  target: [nsis, portable]
nsis:
  artifactName: Ringside-${version}-setup.${ext}
  oneClick: false
  # File associations need it. Users who are not administrators have the portable build.
  perMachine: true
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, fr_FR]
portable:
  artifactName: Ringside-${version}-portable.${ext}
  requestExecutionLevel: user
  # A folder for each launch. With one for all, a second double-click deletes the files of the copy that is running.
  unpackDirName: true

mac:
  category: public.app-category.education
  # Signed ad hoc, since the project has no certificate; the hardened runtime would then refuse Electron's framework.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    # Without it, macOS 15 refuses connections to the local network and never asks the user.
    NSLocalNetworkUsageDescription: Ringside connects to the servers that you ask it to crawl or measure, and to your cluster's queue.
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  target: [deb, AppImage]
  category: Education
  # `ringside` is the command line's name.
  executableName: ringside-desktop
  syncDesktopName: true
  maintainer: The Ringside authors
  synopsis: Ring elections and a parallel image crawler
  extraFiles:
    - from: resources/AppRun
      to: AppRun
appImage:
  # Left out, this would default to --no-sandbox.
  executableArgs: []
