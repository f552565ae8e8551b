import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import type { OpenedFile } from '#renderer/shell/files.ts'
import { useKept } from '#renderer/shell/kept.ts'
import { showError, showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import type { PresetName } from '#shared/lab/testbed-fields.ts'
import { keptProfile, parseProfile, testbedProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { validate } from '#shared/validate.ts'
import { hasEditedHosts, isEdited, sameProfile } from './profiles.ts'

// Read before any screen can use the store, so that no run starts on the default profile by mistake.
const kept = (await useKept(keptProfile).catch(showError)) ?? reactive({ only: testbedProfile.parse({}) })

/** The testbed that every experiment and crawl uses. Its profile is always complete and valid, and outlives the app. */
export const useTestbed = defineStore('testbed', () => {
  const profile = computed(() => testbedProfile.parse(kept.only))
  const edited = computed(() => isEdited(profile.value))

  /** Throws a `ProblemError`, and changes nothing, where the result would not be valid. */
  function change(fields: TestbedProfileInput): void {
    kept.only = validate(testbedProfile, { ...profile.value, ...fields })
  }

  /** Whether the user chose more than a preset and these fields. */
  const holdsMoreThan = (fields: TestbedProfileInput): boolean =>
    !sameProfile(profile.value, testbedProfile.parse({ preset: profile.value.preset, ...fields }))

  /** Takes another profile altogether, and offers to undo that where edits are lost. */
  function replace(input: TestbedProfileInput, losesEdits = holdsMoreThan({})): void {
    const before = profile.value
    kept.only = validate(testbedProfile, input)
    const after = profile.value
    // Undo is a replacement too, of whatever was edited since, here or in another window.
    const run = (): void => replace(before, !sameProfile(after, profile.value))
    if (losesEdits && !sameProfile(before, after)) showToast(t('testbed.replaced'), { label: t('ui.undo'), run })
  }

  function choosePreset(preset: PresetName): void {
    const { seed } = profile.value
    replace({ preset, seed }, holdsMoreThan({ seed }))
  }
  const redraw = (seed: number): void =>
    replace({ ...profile.value, seed, hosts: profile.value.hosts.map(() => ({})) }, hasEditedHosts(profile.value))

  async function open(file: OpenedFile): Promise<void> {
    replace(parseProfile(await file.text(), file.name))
  }

  return { profile, edited, change, replace, choosePreset, redraw, open }
})
