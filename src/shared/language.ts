export const languages = ['en', 'fr'] as const
export type Language = (typeof languages)[number]

/** The first of a system's preferred language tags that Ringside speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.map((tag) => languages.find((language) => tag.toLowerCase().startsWith(language)))
  return spoken.find(Boolean) ?? 'en'
}
