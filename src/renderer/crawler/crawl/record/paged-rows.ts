import { useIntervalFn } from '@vueuse/core'
import { shallowReactive, type ShallowRef, shallowRef, watch } from 'vue'
import { type Problem, toProblem } from '#shared/problem.ts'

/** A browser cannot lay out a much taller list. */
export const maxListed = 300_000

export const pageSize = 200
const pagesKept = 12
const maxRestMilliseconds = 1000
const refreshMilliseconds = 300

export interface Range {
  offset: number
  limit: number
}

export interface PagedRows<Row> {
  total: ShallowRef<number>
  problem: ShallowRef<Problem | undefined>
  /** A row if it is at hand. Asking for one is what fetches it. */
  rowAt(index: number): Row | undefined
}

/** A window onto a long list that may be growing. `version` changes when the list has; one request runs at a time. */
export function usePagedRows<Row>(
  fetchRows: (range: Range) => Promise<{ rows: Row[]; total: number }>,
  version: () => unknown,
): PagedRows<Row> {
  const total = shallowRef(0)
  const problem = shallowRef<Problem>()
  const pages = shallowReactive(new Map<number, Row[]>())
  const fresh = new Set<number>()
  /** The pages last asked for, oldest first. A fling passes many, and only these are still wanted. */
  let wanted = [0]
  let fetching = false
  let restUntil = 0
  let lastDuration = 0

  async function catchUp(): Promise<void> {
    const page = wanted.findLast((candidate) => !fresh.has(candidate))
    if (fetching || page === undefined) return
    fetching = true
    fresh.add(page)
    const started = performance.now()
    try {
      const answer = await fetchRows({ offset: page * pageSize, limit: pageSize })
      pages.delete(page)
      pages.set(page, answer.rows)
      total.value = answer.total
      problem.value = undefined
    } catch (error) {
      problem.value = toProblem(error)
    }
    for (const old of [...pages.keys()].slice(0, -pagesKept)) {
      pages.delete(old)
      fresh.delete(old)
    }
    // Reading a very long record takes a while, and must leave time for everything else. One slow answer proves nothing.
    const duration = performance.now() - started
    restUntil = started + duration + Math.min(duration, lastDuration, maxRestMilliseconds)
    lastDuration = duration
    fetching = false
    return catchUp()
  }

  function rowAt(index: number): Row | undefined {
    const page = Math.floor(index / pageSize)
    if (wanted.at(-1) !== page) {
      wanted = [...wanted.filter((other) => other !== page).slice(-4), page]
      queueMicrotask(catchUp)
    }
    return pages.get(page)?.[index % pageSize]
  }

  let changed = false
  watch(version, () => (changed = true))
  useIntervalFn(() => {
    if (!changed || fetching || performance.now() < restUntil) return
    changed = false
    fresh.clear()
    void catchUp()
  }, refreshMilliseconds)
  void catchUp()

  return { total, problem, rowAt }
}
