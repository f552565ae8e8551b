import { computed, type WritableComputedRef } from 'vue'

/** An emptied field becomes null, which the schema refuses, where undefined would silently take the default. */
export const required = (value: number | undefined): number => value ?? (null as unknown as number)

type NumberKey<Form> = { [Key in keyof Form]-?: Form[Key] extends number ? Key : never }[keyof Form]

export interface Fields<Form> {
  useField<Key extends keyof Form>(key: Key): WritableComputedRef<Form[Key]>
  /** With a `scale` of 100, a probability is shown as a percentage. */
  useNumberField(key: NumberKey<Form>, scale?: number): WritableComputedRef<number | undefined>
}

/** The settings of a form that is changed only through `edit`, each for a `v-model`. */
export function fieldsOf<Form>(form: () => Form, edit: (change: Partial<Form>) => void): Fields<Form> {
  const useField: Fields<Form>['useField'] = (key) =>
    computed({ get: () => form()[key], set: (value) => edit({ [key]: value } as object) })
  return {
    useField,
    useNumberField(key, scale = 1) {
      const field = useField(key) as WritableComputedRef<number>
      return computed({
        get: () =>
          field.value && scale > 1 ? Number((field.value * scale).toPrecision(12)) : (field.value ?? undefined),
        set: (value) => (field.value = required(value && value / scale)),
      })
    },
  }
}
