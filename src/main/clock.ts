/** Timers that tick more often than this, in milliseconds, are taken as they are. */
const fineMilliseconds = 4

/** Wakes on time even where timers are coarse, as on Windows, whose timers tick every 15.6 ms. */
export class Clock {
  /** How late a timer may fire, in milliseconds: 0 where timers are fine. */
  readonly slack: number

  constructor(slack = 0) {
    this.slack = slack
  }

  /** The shortest of a few timers shows their tick, even on a busy machine. */
  static async calibrated(): Promise<Clock> {
    const nextTick = (): Promise<number> => new Promise((resolve) => setTimeout(() => resolve(performance.now()), 1))
    let shortest = Infinity
    for (let count = 0, last = await nextTick(); count < 5 && shortest > fineMilliseconds; count++) {
      const now = await nextTick()
      shortest = Math.min(shortest, now - last)
      last = now
    }
    return new Clock(shortest > fineMilliseconds ? Math.max(16, shortest) + 1 : 0)
  }

  /** Acts at a time of `performance.now()`. Gives the function that cancels this. */
  at(time: number, action: () => void): () => void {
    let timer: NodeJS.Timeout | undefined
    let turn: NodeJS.Immediate | undefined
    // What a timer cannot time is spent turning the event loop, which goes on serving sockets.
    const spin = (): void => void (turn = setImmediate(() => (performance.now() < time ? spin() : action())))
    const delay = Math.round(time - this.slack - performance.now())
    if (this.slack === 0) timer = setTimeout(action, Math.max(1, delay))
    else if (delay > 0) timer = setTimeout(spin, delay)
    else spin()
    return () => {
      clearTimeout(timer)
      clearImmediate(turn)
    }
  }
}
