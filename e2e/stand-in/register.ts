// `node --import register.ts out/main/index.js` runs the built main bundle with `electron` resolved to the stand-in.
import { registerHooks } from 'node:module'

const url = new URL('electron.ts', import.meta.url).href
registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'electron' ? { url, shortCircuit: true } : next(specifier, context),
})
