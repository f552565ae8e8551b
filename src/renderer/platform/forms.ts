import { computed, type Ref } from 'vue'
import { changeBetween, type Fields, keptForms } from '../../shared/kept.ts'
import { mirrorOf, useKept } from './kept.ts'
import { showToast } from './toasts.ts'
import { t } from './wording.ts'

export const loadForms = (): Promise<unknown> => useKept(keptForms)

/** What is typed in a screen. It outlasts a reload and a restart, and is the same in every window. */
export function useForm<Form extends object>(name: string, defaults: Form): Ref<Form> {
  const forms = mirrorOf(keptForms)
  forms.show(name, { ...JSON.parse(JSON.stringify(defaults)), ...forms.documents[name] })
  return computed({
    get: () => forms.documents[name] as Form,
    set: (form) => (forms.documents[name] = form as Fields),
  })
}

/** Does `fill`, which puts a run's settings in forms, and offers to undo it where they held something else. */
export function fillWithUndo(forms: Ref<object>[], fill: () => void): void {
  const before = forms.map((form): Fields => JSON.parse(JSON.stringify(form.value)))
  fill()
  if (forms.every((form, index) => !changeBetween('', before[index], form.value as Fields))) return
  const run = (): void => forms.forEach((form, index) => (form.value = before[index]))
  showToast(t('ui.formFilled'), { label: t('ui.undo'), run })
}
