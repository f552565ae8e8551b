#!/usr/bin/env node
import { fileURLToPath } from 'node:url'

const [major, minor] = process.versions.node.split('.').map(Number)
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(
    `Ringside needs Node 22.19 or later, and this is Node ${process.versions.node}. In a checkout, "npx ringside" brings its own.`,
  )
  process.exit(2)
}

// Loaded only now, because older versions of Node cannot run it.
const { enableCompileCache } = await import('node:module')
enableCompileCache()
const { main } = await import('./main.ts')

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
await main({ threadPath: beside('thread.js'), rendererFolder: beside('../renderer') })
