/** The start of a text, with an ellipsis. A number is kept whole or left out, unless it is all that there is. */
export function cutText(text: string, kept: number): string {
  const start = text.slice(0, kept)
  const splitsNumber = /\d/.test(text.charAt(kept))
  return `${(splitsNumber && start.replace(/\d+$/, '')) || start}…`
}
