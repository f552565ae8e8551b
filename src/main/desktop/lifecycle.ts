import { app, type BrowserWindow, dialog, powerSaveBlocker } from 'electron'
import type { Host } from '#main/host/host.ts'
import { labelsFor } from './labels.ts'

/** Closing the one window quits, on macOS too, once running jobs have put their records in order. */
export function quitWhenDone(host: Host): void {
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void host.close().finally(() => app.exit())
  })
}

/** Quitting closes the window first, so this covers both. */
export function askBeforeStoppingJobs(window: BrowserWindow, { jobs, settings }: Host): void {
  let question: 'asked' | 'agreed' | undefined

  async function ask(): Promise<void> {
    question = 'asked'
    const labels = labelsFor(settings.current)
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: labels('jobUnderWay'),
      detail: labels('jobUnderWayDetail'),
      buttons: [labels('keepRunning'), labels('stopAndQuit')],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    })
    question = response === 1 ? 'agreed' : undefined
    if (question) app.quit()
  }

  window.on('close', (event) => {
    if (question === 'agreed' || !jobs.isBusy) return
    event.preventDefault()
    if (!question) void ask()
  })
}

/** Sleep would cut a crawl's connections and spoil a measurement. The screen may still turn off. */
export function stayAwakeDuringJobs({ jobs }: Host): void {
  let blocker: number | undefined
  jobs.on('busy', (isBusy) => {
    if (isBusy) blocker ??= powerSaveBlocker.start('prevent-app-suspension')
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker)
      blocker = undefined
    }
  })
}
