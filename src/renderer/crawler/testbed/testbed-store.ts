import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { type TestbedProfile, type TestbedProfileInput, testbedProfile } from '../../../shared/lab/testbed-profile.ts'
import { validate } from '../../../shared/validate.ts'
import { showToast } from '../../platform/toasts.ts'
import { t } from '../../platform/wording.ts'
import { isEdited, sameProfile } from './profiles.ts'

/** The testbed that every experiment and crawl uses. Its profile is always complete and valid. */
export const useTestbed = defineStore('testbed', () => {
  const profile = shallowRef<TestbedProfile>(testbedProfile.parse({}))
  const edited = computed(() => isEdited(profile.value))

  /** Throws a `ProblemError`, and changes nothing, where the result would not be valid. */
  function change(fields: TestbedProfileInput): void {
    profile.value = validate(testbedProfile, { ...profile.value, ...fields })
  }

  /** Takes another profile altogether, and offers to undo that where edits would be lost. */
  function replace(input: TestbedProfileInput): void {
    const [before, hadEdits] = [profile.value, edited.value]
    profile.value = validate(testbedProfile, input)
    if (hadEdits && !sameProfile(before, profile.value))
      showToast(t('testbed.replaced'), { label: t('testbed.undo'), run: () => (profile.value = before) })
  }

  return { profile, edited, change, replace }
})
