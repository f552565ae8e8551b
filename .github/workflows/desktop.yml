name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - run: sudo apt-get update && sudo apt-get install -y nginx-light redis-server
      # With CI set, the outside test sets would be required, and they are not in the repository.
      - run: env -u CI npm test

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - run: npm ci
      - run: npx install-electron
      - run: npx playwright install chromium
      - run: npm run build
      - if: runner.os == 'macOS'
        run: brew install redis

      # Before packaging, whose fuses would lock Playwright out.
      - name: Run the specs in Electron
        if: runner.os != 'Linux'
        run: npx playwright test --project electron
      - name: Run the specs in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y redis-server
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --server-args='-screen 0 1600x1000x24' npx playwright test --project electron

      # A deb must name a home page.
      - run: npx electron-builder --publish never "--config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}"
      - uses: actions/upload-artifact@v5
        with:
          name: ringside-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
