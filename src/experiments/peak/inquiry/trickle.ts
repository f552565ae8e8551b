import { type Attempt, isRefused } from '../attempts.ts'
import { pollSeconds, type Prober } from './prober.ts'
import { gapsOf, type RateEvidence } from './rates.ts'

const lengths = { least: 2, most: 20 }
/** The count may be out by one at either end. */
const enoughTaken = 25

/**
 * Measures a bucket that refills, with too few refusals to earn a ban. The bucket is empty at each refusal, so what was
 * taken between two of them is what came in, provided that it never filled up meanwhile.
 */
export async function measureTrickle(prober: Prober, firstRun: Attempt[]): Promise<RateEvidence | undefined> {
  const { line, isTaken } = prober
  if (firstRun.length < 2) return undefined
  await prober.reset(0)
  const deadline = line.now() + lengths.most
  let attempts: Attempt[] = []
  while (line.now() < deadline) {
    const [attempt] = await prober.send(1, false)
    if (attempts.length > 0 || !isTaken(attempt)) attempts.push(attempt)
    if (isTaken(attempt)) continue
    const takenAt = attempts.filter(isTaken).map(({ sentAt }) => sentAt)
    const seconds = attempt.sentAt - attempts[0].sentAt
    if (seconds >= lengths.least && takenAt.length >= enoughTaken) {
      const perSecond = takenAt.length / seconds
      const longestPause = Math.max(...gapsOf(attempts.map(({ sentAt }) => sentAt)))
      const isEven =
        Math.max(...gapsOf([attempts[0].sentAt, ...takenAt, attempt.sentAt])) < 2 * (1 / perSecond + longestPause)
      if (isEven && perSecond * longestPause < 0.8 * (firstRun.length - 1))
        return { perSecond, attempts, refusals: attempts.filter(isRefused) }
      attempts = [attempt]
    }
    await line.sleep(pollSeconds)
  }
  return undefined
}
