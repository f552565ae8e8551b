import type { CauseGroup } from '#shared/crawler/crawl.ts'
import type { Problem } from '#shared/problem.ts'

const others = ', …'

/** The first problem, with a mark on each value that the second does not share: one host is not blamed for all. */
function merged(first: Problem, second: Problem): Problem {
  const values = Object.entries(first.values ?? {}).map(([name, value]) => [
    name,
    value === second.values?.[name] || String(value).endsWith(others) ? value : value + others,
  ])
  return first.values ? { code: first.code, values: Object.fromEntries(values) } : first
}

/** Links that gave no file, counted by cause and HTTP status. */
export class CauseGroups<Group extends Omit<CauseGroup, 'status'> & { status: string } = CauseGroup> {
  private readonly groups = new Map<string, Group>()

  add(more: Group): void {
    const key = `${more.status} ${more.problem.code} ${more.problem.values?.status}`
    const known = this.groups.get(key)
    const group = known
      ? { ...known, count: known.count + more.count, problem: merged(known.problem, more.problem) }
      : more
    this.groups.set(key, group)
  }

  /** The largest first. */
  list(): Group[] {
    return [...this.groups.values()].sort((a, b) => b.count - a.count)
  }
}
