import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete'
import { typescriptLanguage } from '@codemirror/lang-javascript'
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import { hoverTooltip } from '@codemirror/view'
import { t } from '#renderer/shell/wording.ts'
import type { Node } from '#shared/election/algorithm.ts'

/** What follows each member's name in the help. The sentences are under `editor.node` in the catalogue. */
export const nodeMembers: Record<keyof Node<unknown>, string> = {
  id: ': number',
  size: ': number',
  initiator: ': boolean',
  tags: ': number',
  send: "(message, side = 'right')",
  random: '(k): number',
  elect: '()',
}

function nodeCompletions(): Completion[] {
  return Object.entries(nodeMembers).map(([label, detail]) => {
    const member = { label, detail, info: t(`editor.node.${label}`) }
    if (!detail.startsWith('(')) return { ...member, type: 'property' }
    return snippetCompletion(detail === '()' ? `${label}()` : `${label}(#{})`, { ...member, type: 'method' })
  })
}

/** The fields of `interface State` for `state`, and of `interface Message` for `message`. */
function fieldCompletions(state: EditorState, variable: string): Completion[] {
  const textOf = (range?: { from: number; to: number } | null): string =>
    range ? state.sliceDoc(range.from, range.to) : ''
  const fields: Completion[] = []
  syntaxTree(state).iterate({
    enter({ name, node }) {
      if (name !== 'PropertyType') return
      if (textOf(node.parent?.parent?.getChild('TypeDefinition')).toLowerCase() !== variable) return
      const [label, detail] = ['PropertyDefinition', 'TypeAnnotation'].map((part) => textOf(node.getChild(part)))
      fields.push({ label, detail, type: 'property' })
    },
  })
  return fields
}

function completeMember(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\b(node|state|message)\.\w*/)
  if (!typed || /Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null
  const [variable] = typed.text.split('.')
  const options = variable === 'node' ? nodeCompletions() : fieldCompletions(context.state, variable)
  return { from: typed.from + variable.length + 1, options, validFor: /^\w*$/ }
}

const helpOnHover = hoverTooltip(({ state }, position) => {
  const word = state.wordAt(position)
  if (!word || !/\bnode\.$/.test(state.sliceDoc(Math.max(0, word.from - 6), word.from))) return null
  const member = state.sliceDoc(word.from, word.to)
  if (!Object.hasOwn(nodeMembers, member)) return null
  const help = { className: 'cm-help', textContent: t(`editor.node.${member}`) }
  return { pos: word.from, end: word.to, create: () => ({ dom: Object.assign(document.createElement('div'), help) }) }
})

export const algorithmHelp = [typescriptLanguage.data.of({ autocomplete: completeMember }), helpOnHover]
