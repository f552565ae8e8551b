/** Timers that all end with their owner. */
export class Timers {
  private readonly pending = new Set<NodeJS.Timeout>()

  after(milliseconds: number, action: () => void): void {
    const timer = setTimeout(
      () => {
        this.pending.delete(timer)
        action()
      },
      Math.max(1, milliseconds),
    )
    this.pending.add(timer)
  }

  clear(): void {
    this.pending.forEach(clearTimeout)
  }
}
