import { acceptCompletion } from '@codemirror/autocomplete'
import { indentWithTab } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { lintGutter } from '@codemirror/lint'
import { Compartment, EditorState, type Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { basicSetup } from 'codemirror'
import { disconnected } from '#renderer/shell/connection.ts'
import { theme } from '#renderer/shell/settings.ts'
import { showError } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { ProblemError } from '#shared/problem.ts'
import { catalogueOf } from '#shared/texts/catalogue.ts'
import type { SourceDocument } from '../files/document.ts'
import { algorithmHelp } from './completion.ts'
import { codeTheme } from './theme.ts'

/** The rest of each key is one of CodeMirror's own phrases. */
const phrasesKey = 'editor.phrases.'

export const surroundings = new Compartment()

/** What follows the window's theme and language. */
export function currentSurroundings(): Extension {
  const translated = [...catalogueOf(words.language)]
    .filter(([key]) => key.startsWith(phrasesKey))
    .map(([key, text]) => [key.slice(phrasesKey.length), text])
  return [
    EditorState.phrases.of(Object.fromEntries(translated)),
    EditorView.darkTheme.of(theme.value === 'dark'),
    EditorView.contentAttributes.of({
      'aria-label': t('editor.code'),
      'aria-describedby': 'leave-editor',
      tabindex: '0',
    }),
  ]
}

/** Kept while a file is not shown, for its undo history and its cursor. */
const states = new WeakMap<SourceDocument, EditorState>()

export function stateOf(file: SourceDocument): EditorState {
  return (
    states.get(file) ??
    EditorState.create({
      doc: file.text,
      extensions: [
        lintGutter(),
        basicSetup,
        EditorView.lineWrapping,
        // Escape then Tab leaves the editor, which is CodeMirror's own way out.
        keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
        javascript({ typescript: true }),
        algorithmHelp,
        codeTheme,
        surroundings.of(currentSurroundings()),
        EditorState.changeFilter.of(({ newDoc }) => {
          const fits = newDoc.length <= maxSourceLength
          if (!fits) showError(new ProblemError('source-too-long', { name: file.name, limit: maxSourceLength }))
          return fits && !disconnected.value
        }),
        EditorView.updateListener.of(({ state, docChanged }) => {
          states.set(file, state)
          if (docChanged) file.text = state.doc.toString()
        }),
      ],
    })
  )
}
