import { computed, type WritableComputedRef } from 'vue'
import type { Scenario } from '../../../../shared/election/scenario.ts'
import { usePlayer } from '../state/store.ts'

/** A setting of the scenario, for `v-model`. */
export function useField<Key extends keyof Scenario>(key: Key): WritableComputedRef<Scenario[Key]> {
  const player = usePlayer()
  return computed({ get: () => player.form[key], set: (value) => player.edit({ [key]: value }) })
}

/** An emptied field becomes null, which the schema refuses, where undefined would silently take the default. */
export const required = (value: number | undefined): number => value ?? (null as unknown as number)

type NumberKey = { [Key in keyof Scenario]-?: Scenario[Key] extends number ? Key : never }[keyof Scenario]

/** With a `scale` of 100, a probability is shown as a percentage. */
export function useNumberField(key: NumberKey, scale = 1): WritableComputedRef<number | undefined> {
  const field = useField(key)
  return computed({
    get: () => (field.value && scale > 1 ? Number((field.value * scale).toPrecision(12)) : (field.value ?? undefined)),
    set: (value) => (field.value = required(value && value / scale)),
  })
}
