import { useEventListener } from '@vueuse/core'
import { type Change, type Fields, keptForms, type KeptSpec } from '../../shared/kept.ts'
import type { Problem } from '../../shared/problem.ts'
import { api, disconnected, keptChanges, unwrap } from './connection.ts'
import { Mirror } from './mirror.ts'
import { showError, showProblem } from './toasts.ts'

const mirrors = new Map<string, Mirror>()
const readings = new Map<KeptSpec, Promise<void>>()

export function mirrorOf({ name, blank }: KeptSpec): Mirror {
  const send = (change: Change): void => void (disconnected.value || api.changeKept(name, change).catch(showError))
  const mirror = mirrors.get(name) ?? new Mirror(send, blank as Fields | undefined)
  mirrors.set(name, mirror)
  return mirror
}

keptChanges.on(({ name, change }) => (change ? mirrors.get(name)?.hear(change) : mirrors.get(name)?.confirm()))

/** Brings the mirror up to date with main. An answer that a change may have overtaken is asked for again. */
async function read(spec: KeptSpec): Promise<Problem[]> {
  const mirror = mirrorOf(spec)
  const { revision } = mirror
  const { documents, problems } = unwrap(await api.listKept(spec.name))
  if (mirror.revision !== revision) return read(spec)
  for (const id of new Set([...Object.keys(mirror.documents), ...Object.keys(documents)]))
    mirror.show(id, documents[id])
  return problems
}

/**
 * The documents of one kind, by id, as a deep reactive record of JSON. Assign a key to create one, delete it to delete
 * one, and edit in place: main stores the change, and other windows follow. Rejects with a `ProblemError`.
 */
export async function useKept<Value extends object>(spec: KeptSpec<Value>): Promise<Record<string, Value>> {
  const reading = readings.get(spec) ?? read(spec).then((problems) => problems.forEach(showProblem))
  readings.set(spec, reading)
  await reading.catch((error: unknown) => {
    readings.delete(spec)
    throw error
  })
  return mirrorOf(spec).documents as Record<string, Value>
}

// Another Ringside on the same data folder cannot tell this one what it wrote.
useEventListener('focus', () => {
  for (const spec of readings.keys()) if (spec !== keptForms && !disconnected.value) read(spec).catch(showError)
})
