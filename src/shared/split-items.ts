/** The items of a list as people type it: `1, 2`, `1;2` or `1 2`. */
export function splitItems(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean)
}
