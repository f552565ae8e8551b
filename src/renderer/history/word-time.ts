import { words } from '#renderer/shell/wording.ts'

export const wordTime = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString(words.language === 'en' ? 'en-GB' : words.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
