import { percentile } from '#main/lab/session/statistics.ts'
import { type Attempt, delayOf, isAccepted, isRefused, lifeOf, overlapsOf } from '../attempts.ts'
import { type Prober, quietSeconds } from './prober.ts'

/** Of a fill, this share must be taken. Twice that is more than a quota would allow. */
const enoughShare = 0.6
/** The time that a server is given to notice closed connections, in each try at a proof. */
const noticeSeconds = [0.05, 0.3, quietSeconds]
const scouts = 4

export type CapVerdict =
  | { kind: 'proved'; limit: number; noticeSeconds: number }
  /** The server held clearly more than when it refused. */
  | { kind: 'ruled-out' }
  | { kind: 'open' }

/**
 * Tells whether the number of connections is what a server refuses for. The proof: it takes its fill three times running
 * when each fill is closed first, and then refuses one more after a longer rest, when the last is kept open. No cap on
 * the rate, burst allowance or quota does both.
 */
class CapTrial {
  private readonly prober: Prober
  private readonly size: number
  /** Set where too many refusals may cost a ban. */
  private readonly isWary: boolean

  constructor(prober: Prober, size: number, isWary: boolean) {
    this.prober = prober
    this.size = size
    this.isWary = isWary
  }

  async run(): Promise<CapVerdict> {
    for (const [index, notice] of noticeSeconds.entries()) {
      const limit = await this.prove(notice)
      if (limit === Infinity) return { kind: 'ruled-out' }
      if (limit) return { kind: 'proved', limit, noticeSeconds: notice }
      if (index > 0) continue
      // A cap on the rate fails every proof, and is quicker shown by what the server takes after a rest.
      await this.prober.reset(quietSeconds)
      const held = await this.fill()
      if (held && (await this.climb(held, quietSeconds)) === Infinity) return { kind: 'ruled-out' }
    }
    return { kind: 'open' }
  }

  private async prove(notice: number): Promise<number | undefined> {
    const { line, ramp } = this.prober
    await this.prober.reset(this.isWary ? quietSeconds : notice)
    const start = line.now()
    let held = await this.fill()
    for (let refills = 0; held && refills < 2; refills++) {
      await line.hangUp()
      await line.sleep(notice)
      held = await this.fill()
    }
    if (!held) return undefined
    const end = held.reduce((last, { sentAt, acceptedAt = sentAt }) => Math.max(last, acceptedAt), start)
    const isWhole = held.every(this.prober.isTaken)
    if (!isWhole) await this.topUp(held)
    // On a busy machine the fills may take longer than the downloads last.
    const rest = Math.min(end - start, Math.max(0.6 * (end - start), 0.3 * (ramp.downloadSeconds ?? Infinity)))
    const limit = await this.climb(held, rest, isWhole ? end : line.now())
    const isPlain = rest === end - start && (!this.isWary || held.every(this.prober.isTaken))
    if (isPlain || !limit || limit === Infinity) return limit
    if (this.isWary && limit > 1.15 * this.size) return undefined
    // After a shorter rest, or refusals that may have earned a ban, it remains to show that closing them is all that it takes.
    await line.hangUp()
    await line.sleep(notice)
    return (await this.fill()) && limit
  }

  /** Nothing if the server does not take it. */
  private async fill(): Promise<Attempt[] | undefined> {
    const { prober, size, isWary } = this
    const first = isWary && size > 2 * scouts ? await prober.send(scouts, true) : []
    if (!first.every(prober.isTaken)) return undefined
    const all = [...first, ...(await prober.send(size - first.length, true, (1 - enoughShare) * size + 1))]
    const taken = all.filter(prober.isTaken).length
    // What follows many refusals could be a ban's doing.
    return taken >= Math.max(enoughShare * size, isWary ? size - 2 * scouts : 0) ? all : undefined
  }

  /** Adds to `held` until one more is refused after a rest, and gives their number: `Infinity` if it keeps growing. */
  private async climb(held: Attempt[], rest: number, restFrom = this.prober.line.now()): Promise<number | undefined> {
    const { prober, size } = this
    const { line } = prober
    const levelAt = (time: number): number => overlapsOf(held.filter(prober.isTaken).map(lifeOf))(time)
    const ceiling = 1.3 * Math.max(size, prober.ramp.served) + 2
    for (let round = 0; round < 4; round++, restFrom = line.now()) {
      await line.sleep(Math.max(0, restFrom + rest - line.now()))
      const [extra] = await prober.send(1, true)
      const level = levelAt(extra.sentAt)
      if (level < enoughShare * size) return undefined
      // One refusal could be an error at random.
      const extras = prober.isTaken(extra) ? [extra] : await prober.send(scouts, true)
      // Counted again, since a server that was held up may have refused some of them late.
      if (!extras.some(prober.isTaken)) return levelAt(extra.sentAt)
      held.push(...extras)
      // Only an answer proves that a request is being served.
      const isOver = (): boolean => held.filter((one) => isAccepted(one) && one.endedAt === undefined).length > ceiling
      for (let steps = 0; steps < 8 && !isOver(); steps++) {
        const more = await prober.send(Math.ceil(0.15 * size), true)
        held.push(...more)
        if (!more.every(prober.isTaken)) break
      }
      if (isOver()) return Infinity
      await this.topUp(held)
    }
    return undefined
  }

  /** A server that is nearly full may drop some of those that come together, so its last places are taken singly. */
  private async topUp(held: Attempt[]): Promise<void> {
    const { line, ramp, verdictOf } = this.prober
    // Refusals are heard late, so the pace keeps those on their way few.
    const pause = Math.max(0.003, percentile([...held.filter(isRefused), ...ramp.refusals].map(delayOf), 0) / 3 || 0)
    const singles: Attempt[] = []
    const until = line.now() + 1
    const isFull = (): boolean => singles.filter((one) => verdictOf(one) === false).length >= 1.5 * scouts
    while (!isFull() && singles.length < 64 && line.now() < until) {
      singles.push(line.open(true))
      await line.sleep(pause)
    }
    await this.prober.settle(singles)
    held.push(...singles)
  }
}

/** `size` is what the server took at once, from rest. */
export async function findConnectionCap(prober: Prober, size: number, isWary: boolean): Promise<CapVerdict> {
  if (size > enoughShare * prober.ramp.served) return new CapTrial(prober, size, isWary).run()
  // It refused with far fewer than it has served. That is telling unless it was still serving closed ones.
  return { kind: size > 0 && !isWary ? 'ruled-out' : 'open' }
}
