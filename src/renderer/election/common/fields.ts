import { defaultOf, type Setting } from '#shared/settings/setting.ts'

/** What a `UiSetting` takes, for its `v-bind`. */
export interface Field {
  setting: Setting
  required: boolean
  modelValue: unknown
  'onUpdate:modelValue'(value: unknown): void
}

/** The fields of a form that is changed only through `edit`, by key. A key may be a path, such as `crash.time`. */
export function fieldsOf<Form extends object>(
  settings: readonly Setting[],
  form: () => Form,
  edit: (change: Partial<Form>) => void,
): (key: string) => Field {
  return (key) => {
    const [setting] = settings.filter((setting) => setting.key === key)
    const [name, part] = key.split('.')
    const whole = (form() as Record<string, Record<string, unknown>>)[name]
    return {
      setting,
      // Left undefined, an emptied number would silently take its default.
      required: !!part || defaultOf(setting) !== undefined,
      modelValue: part ? whole[part] : whole,
      'onUpdate:modelValue': (value) => edit({ [name]: part ? { ...whole, [part]: value } : value } as object),
    }
  }
}
