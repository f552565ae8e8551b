import { usePreferredDark, usePreferredLanguages, usePreferredReducedMotion } from '@vueuse/core'
import { computed, reactive, shallowRef, watch, watchEffect } from 'vue'
import { pickLanguage } from '../../shared/language.ts'
import { readSettings, settingsSchema, writeSettings } from '../../shared/settings.ts'
import { call } from './connection.ts'
import { showError, showProblem } from './toasts.ts'

export type Theme = 'light' | 'dark'

const systemLanguages = usePreferredLanguages()
const systemIsDark = usePreferredDark()
const systemMotion = usePreferredReducedMotion()

export const settings = reactive(settingsSchema.parse({}))
export const dataFolder = shallowRef('')
export const language = computed(() =>
  settings.language === 'system' ? pickLanguage(systemLanguages.value) : settings.language,
)
export const theme = computed<Theme>(() =>
  settings.theme === 'system' ? (systemIsDark.value ? 'dark' : 'light') : settings.theme,
)
export const reducedMotion = computed(() => systemMotion.value === 'reduce')

watchEffect(
  () => {
    document.documentElement.lang = language.value
    document.documentElement.dataset.theme = theme.value
  },
  { flush: 'sync' },
)

export async function loadSettings(): Promise<void> {
  const stored = await call(readSettings, {})
  Object.assign(settings, stored.settings)
  dataFolder.value = stored.dataFolder
  if (stored.problem) showProblem(stored.problem)
  watch(settings, () => call(writeSettings, settings).catch(showError))
}
