// A host's robots.txt is read by the coordinator, and passed on to the workers with their batches.
import type { Lane } from '#main/download/pool/lane.ts'
import type { Task } from '#main/download/pool/task.ts'
import { pathJudge } from '#main/download/robots/patterns.ts'
import type { Batch } from './protocol.ts'

export function rulesOf({ rules }: Lane<Task>): Batch['rules'] {
  return rules && { paths: rules.paths, crawlDelaySeconds: rules.crawlDelaySeconds, sitemaps: [...rules.sitemaps] }
}

export function adoptRules(lane: Lane<Task>, rules: Batch['rules']): void {
  if (rules) lane.rules ??= { ...rules, allows: pathJudge(rules.paths), unreachable: false }
}

export const delayOf = (lane: Lane<Task>): number => (lane.rules?.crawlDelaySeconds ?? 0) * 1000
