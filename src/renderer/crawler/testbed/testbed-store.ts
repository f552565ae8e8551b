import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { keepProfile, readKeptProfile } from '../../../shared/lab/kept-profile.ts'
import type { PresetName } from '../../../shared/lab/testbed-presets.ts'
import { parseProfile, type TestbedProfileInput, testbedProfile } from '../../../shared/lab/testbed-profile.ts'
import { validate } from '../../../shared/validate.ts'
import { call } from '../../platform/connection.ts'
import type { OpenedFile } from '../../platform/files.ts'
import { showError, showProblem, showToast } from '../../platform/toasts.ts'
import { t } from '../../platform/wording.ts'
import { hasEditedHosts, isEdited, sameProfile } from './profiles.ts'

// Read before any screen can use the store, so that no run starts on the default profile by mistake.
const kept = await call(readKeptProfile, {}).catch(showError)

/** The testbed that every experiment and crawl uses. Its profile is always complete and valid, and outlives the app. */
export const useTestbed = defineStore('testbed', () => {
  const profile = shallowRef(kept ? kept.profile : testbedProfile.parse({}))
  const edited = computed(() => isEdited(profile.value))

  if (kept && kept.problem) showProblem(kept.problem)
  watch(profile, () => call(keepProfile, { profile: profile.value }).catch(showError))

  /** Throws a `ProblemError`, and changes nothing, where the result would not be valid. */
  function change(fields: TestbedProfileInput): void {
    profile.value = validate(testbedProfile, { ...profile.value, ...fields })
  }

  /** Takes another profile altogether, and offers to undo that where edits are lost. */
  function replace(input: TestbedProfileInput, losesEdits = edited.value): void {
    const before = profile.value
    profile.value = validate(testbedProfile, input)
    if (losesEdits && !sameProfile(before, profile.value))
      showToast(t('testbed.replaced'), { label: t('testbed.undo'), run: () => (profile.value = before) })
  }

  const choosePreset = (preset: PresetName): void => replace({ preset, seed: profile.value.seed })
  const redraw = (seed: number): void =>
    replace({ ...profile.value, seed, hosts: profile.value.hosts.map(() => ({})) }, hasEditedHosts(profile.value))

  async function open(file: OpenedFile): Promise<void> {
    replace(parseProfile(await file.text(), file.name))
  }

  return { profile, edited, change, replace, choosePreset, redraw, open }
})
