import type { VerifyResult } from '#shared/election/verifier/verify.ts'
import { describeCoverage, describeLimit, describeRingCount } from '#shared/election/verifier/wording.ts'
import type { Wording } from '#shared/wording.ts'

/** Why a search stopped short, if it did, what it was about, and how much of that it covered. */
export function scopeOf({ limit, coverage }: VerifyResult, { language }: Wording): string[] {
  const stop = limit ? [describeLimit(limit, language)] : []
  return [...stop, describeCoverage(coverage, language), describeRingCount(coverage, language)]
}
