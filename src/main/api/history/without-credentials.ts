// With no password, a comma ends the search: in a pasted table, the next cell may be an e-mail address.
const userInfo = /:\/\/(?:[^\s/?#:]*:[^\s/?#]*|[^\s/?#,;]*)@/g

/** A replacer for `JSON.stringify` that takes `user:password@` out of every address, except in a student's source. */
export function withoutCredentials(key: string, value: unknown): unknown {
  return typeof value === 'string' && key !== 'source' && value.includes('@') ? value.replace(userInfo, '://') : value
}
