import { hostFields, linkSpeed, networkFields } from '#shared/lab/testbed-fields.ts'
import { linkBitsPerSecond, type TestbedProfile, testbedProfile } from '#shared/lab/testbed-profile.ts'
import { labelOf, optionLabel } from '#shared/settings/display.ts'
import { type Setting, settingsOf } from '#shared/settings/setting.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'

const shape = { ...networkFields.shape, ...hostFields.shape, linkSpeed }
export const profileSettings = Object.fromEntries(settingsOf(shape).map((setting) => [setting.key, setting])) as Record<
  keyof typeof shape,
  Setting
>

// The schema gives every profile's fields in one order.
export const sameProfile = (a: TestbedProfile, b: TestbedProfile): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Whether it holds more than a choice of preset, seed and link. */
export function isEdited(profile: TestbedProfile): boolean {
  const { preset, seed, link } = profile
  return !sameProfile(profile, testbedProfile.parse({ preset, seed, link }))
}

export const hasEditedHosts = (profile: TestbedProfile): boolean =>
  !sameProfile(profile, testbedProfile.parse({ ...profile, hosts: profile.hosts.map(() => ({})) }))

export function linkText(profile: Pick<TestbedProfile, 'link'>, words: Wording): string {
  const speed = linkBitsPerSecond(profile)
  return speed === null ? optionLabel(profileSettings.link, 'unlimited', words) : words.rate(speed)
}

export const presetText = (preset: string, edited: boolean, words: Wording): string =>
  edited ? words.t('testbed.editedPreset', { preset }) : optionLabel(profileSettings.preset, preset, words)

/** What a report needs to say of the testbed that a run used. */
export function profileFacts(profile: TestbedProfile, words: Wording): Fact[] {
  return [
    { label: words.t('ui.emulated'), value: presetText(profile.preset, isEdited(profile), words) },
    { label: labelOf(profileSettings.link, words), value: linkText(profile, words) },
    { label: labelOf(profileSettings.seed, words), value: String(profile.seed) },
  ]
}
