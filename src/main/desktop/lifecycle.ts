import { app } from 'electron'
import type { Host } from '../api/host.ts'

/** Closing the one window quits, on macOS too, once running jobs have put their records in order. */
export function quitWhenDone(host: Host): void {
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void host.close().finally(() => app.exit())
  })
}
