import { app } from 'electron'
import { pickLanguage } from '#shared/language.ts'
import type { Settings } from '#shared/preferences.ts'
import type texts from '#shared/texts/en/desktop.json'
import { Wording } from '#shared/wording.ts'

export type LabelName = keyof typeof texts
export type Labels = (name: LabelName) => string

/** The words of the native menus and dialogs, in the user's language. */
export function labelsFor({ language }: Settings): Labels {
  const system = [app.getLocale(), ...app.getPreferredSystemLanguages()]
  const words = new Wording({ language: language === 'system' ? pickLanguage(system) : language })
  return (name) => words.t(`desktop.${name}`)
}
