import { linkBitsPerSecond, type TestbedProfile, testbedProfile } from '#shared/lab/testbed-profile.ts'
import { rateUnits } from '#shared/units.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'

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
  return speed === null ? words.t('testbed.links.unlimited') : words.rate(speed)
}

/** For a field whose value is in Mbit/s, and which shows it in the user's unit. */
export const speedUnit = ({ rateUnit }: Wording): { unit: string; scale: number } => ({
  unit: rateUnit,
  scale: rateUnits[rateUnit] / 1e6,
})

/** What a report needs to say of the testbed that a run used. */
export function profileFacts(profile: TestbedProfile, words: Wording): Fact[] {
  const preset = words.t(`testbed.presets.${profile.preset}.name`)
  return [
    { label: words.t('ui.emulated'), value: isEdited(profile) ? words.t('testbed.editedPreset', { preset }) : preset },
    { label: words.t('testbed.link'), value: linkText(profile, words) },
    { label: words.t('testbed.seed'), value: String(profile.seed) },
  ]
}
