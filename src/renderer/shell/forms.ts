import { computed, type Ref } from 'vue'
import { copyAsJson, isSameJson } from '#shared/json.ts'
import { applyChange, changeBetween, type Fields, keptForms } from '#shared/kept.ts'
import { mirrorOf, useKept } from './kept.ts'
import { showScreenToast } from './toasts.ts'
import { t } from './wording.ts'

const copyOf = (form: object): Fields => copyAsJson(form as Fields)
/** Each form as it was before anything was typed in it: its defaults, or the last run's settings that filled it. */
const untyped = new WeakMap<Ref<object>, Fields>()

export const loadForms = (): Promise<unknown> => useKept(keptForms)

/** What is typed in a screen. It outlasts a reload and a restart, and is the same in every window. */
export function useForm<Form extends object>(name: string, defaults: Form): Ref<Form> {
  const forms = mirrorOf(keptForms)
  forms.show(name, { ...copyOf(defaults), ...forms.documents[name] })
  const kept = computed({
    get: () => forms.documents[name] as Form,
    set: (form) => (forms.documents[name] = form as Fields),
  })
  untyped.set(kept, copyOf(defaults))
  return kept
}

/** Does `fill`, which puts a run's settings in forms, and offers to undo it where that replaces something typed. */
export function fillWithUndo(forms: Ref<object>[], fill: () => void): void {
  const held = forms.map((form) => ({ form, before: copyOf(form.value), pristine: untyped.get(form) }))
  fill()
  for (const form of forms) untyped.set(form, copyOf(form.value))
  const replacesTyping = held.some(({ form, before, pristine }) =>
    Object.keys(before).some((field) =>
      [pristine, untyped.get(form)].every((other) => !isSameJson(before[field], other?.[field])),
    ),
  )
  if (!replacesTyping) return

  // Only the fields that were filled go back, so that what is typed in the others meanwhile stays.
  const undoings = held.map(({ form, before }) => ({ form, change: changeBetween('', untyped.get(form), before) }))
  function run(): void {
    for (const { form, change } of undoings) if (change) form.value = applyChange(form.value as Fields, change) ?? {}
  }
  showScreenToast(t('ui.formFilled'), { label: t('ui.undo'), run })
}
