import { watchEffect } from 'vue'
import { createI18n, type LocaleMessageValue } from 'vue-i18n'
import { language } from './settings.ts'

type Messages = Record<string, LocaleMessageValue<string>>

// `locales/fr/crawl.json` holds the French keys that start with `crawl.`.
const messages: Record<string, Messages> = {}
for (const [path, texts] of Object.entries(
  import.meta.glob<Messages>('../locales/*/*.json', { eager: true, import: 'default' }),
)) {
  const [locale, area] = path.split(/[/.]/).slice(-3)
  messages[locale] = { ...messages[locale], [area]: texts }
}

export const i18n = createI18n({
  legacy: false,
  fallbackLocale: 'en',
  messages,
  // French puts zero in the singular.
  pluralRules: { fr: (count: number) => Number(Math.abs(count) >= 2) },
})

watchEffect(() => (i18n.global.locale.value = language.value), { flush: 'sync' })
