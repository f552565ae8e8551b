import { useEventListener } from '@vueuse/core'
import { type Change, type Fields, type KeptSpec } from '#shared/kept.ts'
import type { Problem } from '#shared/problem.ts'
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
export async function readKept(spec: KeptSpec): Promise<Problem[]> {
  const mirror = mirrorOf(spec)
  const { revision } = mirror
  const { documents, problems } = unwrap(await api.listKept(spec.name))
  if (mirror.revision !== revision) return readKept(spec)
  for (const id of new Set([...Object.keys(mirror.documents), ...Object.keys(documents)]))
    // Main has only the fields of a form that were changed; the others keep their defaults.
    mirror.show(id, spec.blank ? { ...mirror.documents[id], ...documents[id] } : documents[id])
  return problems
}

/**
 * The documents of one kind, by id, as a deep reactive record of JSON. Assign a key to create one, delete it to delete
 * one, and edit in place: main stores the change, and other windows follow. Rejects with a `ProblemError`.
 */
export async function useKept<Value extends object>(spec: KeptSpec<Value>): Promise<Record<string, Value>> {
  const reading = readings.get(spec) ?? readKept(spec).then((problems) => problems.forEach(showProblem))
  readings.set(spec, reading)
  await reading.catch((error: unknown) => {
    readings.delete(spec)
    throw error
  })
  return mirrorOf(spec).documents as Record<string, Value>
}

// Another Ringside on the same data folder cannot tell this one what it wrote.
useEventListener('focus', () => {
  if (!disconnected.value) for (const spec of readings.keys()) readKept(spec).catch(showError)
})

// Without main nothing is kept, so nothing may be typed. What is on the screen can still be copied.
useEventListener('beforeinput', (event) => void (disconnected.value && event.preventDefault()), { capture: true })
