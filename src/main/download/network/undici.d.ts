// undici's entry point loads fetch, WebSocket, caches and mocks, which would double the command's start-up.
declare module 'undici/lib/dispatcher/client.js' {
  export { Client as default } from 'undici'
}

declare module 'undici/lib/core/symbols.js' {
  const symbols: { kParser: symbol }
  export default symbols
}
