/** The name that rules address: `ringside` in `Ringside/1.0 (…)`. */
export const productToken = (userAgent: string): string => /^[\w-]*/.exec(userAgent.trim())?.[0].toLowerCase() ?? ''

/** A crawler's own token, which by custom may stand behind a browser's: `Mozilla/5.0 (compatible; MyBot/1.0)`. */
export const ownToken = (userAgent: string): string =>
  productToken(userAgent.replace(/^\s*Mozilla\/.*?compatible;/i, ''))
