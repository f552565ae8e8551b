// With no password, a comma ends the search: in a pasted table, the next cell may be an e-mail address.
const userInfo = /:\/\/(?:[^\s/?#:]*:[^\s/?#]*|[^\s/?#,;]*)@/g
// What follows the colon and is no port is a password too: one that is still being typed, or that holds a / or a #.
const strayPassword = /(:\/\/[^\s/?#:,;[]+:)(?!\d+\b|[/…])(?:\S{1,200}?@|[^\s/?#]+)/g

/** A replacer for `JSON.stringify` that takes `user:password@` out of every address, except in a student's source. */
export function withoutCredentials(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || key === 'source') return value
  return value.replace(userInfo, '://').replace(strayPassword, '$1…')
}
