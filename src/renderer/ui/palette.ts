import type { Theme } from '#renderer/shell/settings.ts'

export type Token = (name: string) => string

/** Reads design tokens for a canvas, in either theme whatever the window's: `tokens('light')('accent')`. */
export function tokens(theme: Theme): Token {
  return (name) => {
    const key = `${theme} ${name}`
    const value = known.get(key) ?? read(theme, name)
    known.set(key, value)
    return value
  }
}

const known = new Map<string, string>()

function read(theme: Theme, name: string): string {
  const probe = document.body.appendChild(document.createElement('div'))
  probe.dataset.theme = theme
  const value = getComputedStyle(probe).getPropertyValue(`--${name}`).trim()
  probe.remove()
  // The CSS minifier shortens #ffffff to #fff, which could not take an alpha suffix.
  return value.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3')
}

export const seriesCount = 8

/** A six-digit hexadecimal colour, made translucent. */
export function withOpacity(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, '0')
  )
}
