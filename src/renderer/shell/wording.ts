import type { Language } from '#shared/language.ts'
import { Wording } from '#shared/wording.ts'
import { language, settings } from './settings.ts'

/** With the window's unit of rate. A report passes its own language, which may not be the window's. */
export function createWording(spoken: () => Language): Wording {
  return new Wording({
    get language() {
      return spoken()
    },
    get rateUnit() {
      return settings.rateUnit
    },
  })
}

/** The window's language. Templates and computed values that use it follow a change. */
export const words = createWording(() => language.value)
export const { t } = words
