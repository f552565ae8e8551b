/** The name that rules address: `ringside` in `Ringside/1.0 (…)`. */
export const productToken = (userAgent: string): string => /^[\w-]*/.exec(userAgent.trim())?.[0].toLowerCase() ?? ''
