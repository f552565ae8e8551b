// Finds text that is cut or that overlaps other text. Both functions run in the page.

interface Box {
  text: string
  left: number
  top: number
  right: number
  bottom: number
}
type NotedCanvas = HTMLCanvasElement & { drawnTexts?: Box[] }

/** Run before the page's own scripts: notes on each canvas where text was drawn since it was last cleared. */
export function noteCanvasTexts() {
  const pen = CanvasRenderingContext2D.prototype
  const { fillText } = pen
  for (const name of ['clearRect', 'reset'] as const) {
    const clear = pen[name]
    pen[name] = function (...area) {
      ;(this.canvas as NotedCanvas).drawnTexts = []
      clear.apply(this, area)
    }
  }
  pen.fillText = function (text, x, y, ...rest) {
    fillText.call(this, text, x, y, ...rest)
    const ink = this.measureText(text)
    const transform = this.getTransform()
    // Slanted labels have boxes that overlap where their letters do not.
    if (!String(text).trim() || Math.abs(transform.a * transform.b) > 0.01) return
    const a = transform.transformPoint({ x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent })
    const b = transform.transformPoint({ x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent })
    const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)]
    const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y)]
    ;((this.canvas as NotedCanvas).drawnTexts ??= []).push({ text: String(text), left, top, right, bottom })
  }
}

export function findIllegibleTexts(): string[] {
  const slack = 1.5
  const found = new Set<string>()
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.visually-hidden, option, textarea, .cm-editor')
  // A link or a path can be of any length, and its whole is in a tooltip.
  const mayBeShortened = (element: Element, text: string) =>
    /\S[/\\]\S/.test(text) && !/\s/.test(text) && !!element.closest('[title]')
  const overlap = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack

  /** The part of a box that is in sight. Reports it if an edge that cannot be scrolled past hides some. */
  function clip(box: Box, element: Element): Box {
    const seen = { ...box }
    const scrolls = { X: false, Y: false }
    for (let frame: Element | null = element; frame; frame = frame.parentElement) {
      const style = getComputedStyle(frame)
      const isRoot = frame === document.documentElement
      const edges = isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : frame.getBoundingClientRect()
      for (const [axis, start, end] of [
        ['X', 'left', 'right'],
        ['Y', 'top', 'bottom'],
      ] as const) {
        const overflow = isRoot ? 'hidden' : style[`overflow${axis}`]
        if (overflow === 'visible' || style.display === 'inline') continue
        scrolls[axis] ||= overflow === 'auto' || overflow === 'scroll'
        const hasEllipsis = axis === 'X' && style.textOverflow === 'ellipsis' && frame.scrollWidth > frame.clientWidth
        const isCut = hasEllipsis || box[start] < edges[start] - slack || box[end] > edges[end] + slack
        if (isCut && !scrolls[axis] && !mayBeShortened(element, box.text)) found.add(`cut: ${box.text}`)
        seen[start] = Math.max(seen[start], edges[start])
        seen[end] = Math.min(seen[end], edges[end])
      }
    }
    return seen
  }

  /** Whether something opaque, such as a table's fixed header or a toast, lies between two elements at a point. */
  function isCovered(a: Element, b: Element, x: number, y: number): boolean {
    const isOpaque = (element: Element) => !getComputedStyle(element).backgroundColor.startsWith('rgba')
    return document
      .elementsFromPoint(x, y)
      .some(
        (layer) =>
          layer.contains(a) !== layer.contains(b) &&
          isOpaque(layer) &&
          layer.closest('.head, thead, .toasts, [role=dialog]'),
      )
  }

  const lines: (Box & { element: Element; node: Node })[] = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let node; (node = walker.nextNode());) {
    const [element, text] = [node.parentElement!, node.textContent!.trim()]
    if (!text || !isShown(element)) continue
    const range = new Range()
    range.selectNode(node)
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const letters = { text, left, right, top: top + height / 5, bottom: bottom - height / 5 }
      lines.push({ ...clip(letters, element), element, node })
    }
  }
  for (const [index, a] of lines.entries())
    for (const b of lines.slice(index + 1))
      if (
        a.node !== b.node &&
        overlap(a, b) &&
        !isCovered(a.element, b.element, Math.max(a.left, b.left) + 1, Math.max(a.top, b.top) + 1)
      )
        found.add(`overlap: ${a.text} | ${b.text}`)

  const ruler = document.createElement('canvas').getContext('2d')!
  for (const field of document.querySelectorAll<HTMLSelectElement | HTMLInputElement>('select, input.control')) {
    if (!isShown(field)) continue
    const isList = field instanceof HTMLSelectElement
    // What the user types can be scrolled through.
    const text = (isList ? field.selectedOptions[0]?.label : field.value ? '' : field.placeholder) ?? ''
    const style = getComputedStyle(field)
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`
    const arrow = isList && style.appearance !== 'none' ? 16 : 0
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow
    if (text && ruler.measureText(text).width > room + slack) found.add(`cut in a field: ${text}`)
  }

  // A PDF's pages are drawn a letter at a time.
  for (const canvas of document.querySelectorAll<NotedCanvas>('canvas:not(.pages *)')) {
    const texts = isShown(canvas) ? (canvas.drawnTexts ?? []) : []
    for (const [index, a] of texts.entries()) {
      const isOutside =
        a.left < -slack || a.top < -slack || a.right > canvas.width + slack || a.bottom > canvas.height + slack
      if (isOutside || a.text.endsWith('…')) found.add(`cut on a canvas: ${a.text}`)
      for (const b of texts.slice(index + 1))
        if (overlap(a, b) && (a.text !== b.text || a.left !== b.left))
          found.add(`overlap on a canvas: ${a.text} | ${b.text}`)
    }
  }
  return [...found]
}
