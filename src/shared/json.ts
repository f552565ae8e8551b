export const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** A value as it would arrive over a channel. Unlike `structuredClone`, it takes Vue's proxies. */
export const copyAsJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))
