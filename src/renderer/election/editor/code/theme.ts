import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const tint = (token: string, percent: number): string => `color-mix(in srgb, var(--${token}) ${percent}%, transparent)`
const panel = { backgroundColor: 'var(--surface)', color: 'var(--text)', border: '1px solid var(--border)' }

const frame = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--surface)', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--font-mono)',
    fontSize: '0.95rem',
    fontVariantLigatures: 'none',
    lineHeight: '1.6',
  },
  '.cm-content': { padding: 'var(--space-2) 0' },
  '.cm-cursor': { borderLeft: '2px solid var(--accent-text)' },
  '.cm-gutters': { border: 'none', backgroundColor: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': { backgroundColor: tint('accent', 6) },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: tint('accent', 25),
  },
  '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { backgroundColor: tint('accent', 16) },
  '.cm-searchMatch': { backgroundColor: tint('leader', 30) },
  '.cm-foldPlaceholder': panel,
  '.cm-panels': { ...panel, borderWidth: '1px 0 0' },
  '.cm-textfield, .cm-button': { ...panel, backgroundImage: 'none', borderRadius: 'var(--radius-sm)', fontSize: '85%' },
  '.cm-tooltip': { ...panel, borderRadius: 'var(--radius-sm)', boxShadow: 'var(--shadow-high)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '14em', fontFamily: 'var(--font-mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.2em 0.5em' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-completionDetail': { fontStyle: 'normal', fontSize: 'var(--text-xs)' },
  '.cm-tooltip.cm-completionInfo, .cm-help, .cm-diagnostic': {
    maxWidth: '26rem',
    padding: 'var(--space-2) var(--space-3)',
    fontSize: 'var(--text-sm)',
  },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--bad)' },
  '.cm-lintRange-error': { backgroundColor: tint('bad', 10) },
})

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent-text)', fontWeight: '550' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: [tags.typeName, tags.className], color: 'var(--series-6)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], fontWeight: '650' },
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
  { tag: tags.invalid, color: 'var(--bad)' },
])

/** Every colour is a design token, so both themes follow by themselves. */
export const codeTheme = [frame, syntaxHighlighting(colours)]
