/** Lines no wider than `width`. They break between words, and inside a word that no line could hold, such as a link. */
export function wrapText(text: string, width: number, measure: (text: string) => number): string[] {
  const lines = ['']
  for (const word of text.split(/(?<= )/)) {
    for (const piece of measure(word.trimEnd()) > width ? word : [word]) {
      const line = lines[lines.length - 1]
      if (line && measure((line + piece).trimEnd()) > width) lines.push(piece)
      else lines[lines.length - 1] += piece
    }
  }
  return lines.map((line) => line.trimEnd())
}

/** The same on a canvas, where Chart.js would cut what does not fit. */
export function wrapOnCanvas(context: CanvasRenderingContext2D, font: string, text: string, width: number): string[] {
  context.save()
  context.font = font
  const lines = wrapText(text, width, (part) => context.measureText(part).width)
  context.restore()
  return lines
}
