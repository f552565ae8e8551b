import { toReactive, usePreferredDark, usePreferredLanguages, usePreferredReducedMotion } from '@vueuse/core'
import { computed, ref, watchEffect } from 'vue'
import { pickLanguage } from '#shared/language.ts'
import { keptSettings } from '#shared/preferences.ts'
import { useKept } from './kept.ts'

export type Theme = 'light' | 'dark'

const systemLanguages = usePreferredLanguages()
const systemIsDark = usePreferredDark()
const systemMotion = usePreferredReducedMotion()

const stored = ref(keptSettings.schema.parse({}))
export const settings = toReactive(stored)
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
  stored.value = (await useKept(keptSettings)).only
}
