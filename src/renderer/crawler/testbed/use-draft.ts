import { computed, type ComputedRef, ref, type Ref, watch } from 'vue'
import { type TestbedProfile, testbedProfile } from '../../../shared/lab/testbed-profile.ts'
import type { Problem } from '../../../shared/problem.ts'
import { findProblem } from '../../../shared/validate.ts'
import { useTestbed } from './testbed-store.ts'

/** The profile as it is being typed, where an emptied field is null. The store follows it whenever it is valid. */
export function useDraft(): { draft: Ref<TestbedProfile>; problem: ComputedRef<Problem | undefined> } {
  const testbed = useTestbed()
  const draft = ref(structuredClone(testbed.profile))
  const typed = computed(() => JSON.stringify(draft.value))
  const problem = computed(() => findProblem(testbedProfile, JSON.parse(typed.value)))

  watch(typed, () => {
    if (!problem.value && typed.value !== JSON.stringify(testbed.profile)) testbed.change(JSON.parse(typed.value))
  })
  watch(
    () => testbed.profile,
    (profile) => (draft.value = structuredClone(profile)),
    // At once, or a stale draft would be written back over a profile that was just drawn or opened.
    { flush: 'sync' },
  )
  return { draft, problem }
}
