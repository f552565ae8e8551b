<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { findProblem } from '#shared/validate.ts'
import { profileSettings } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/**
 * A setting of the profile, which is always valid. A value that is refused stays in the field with its reason, and the
 * profile keeps what it had before the typing began.
 */
const { name, hostIndex } = defineProps<{ name: keyof typeof profileSettings; hostIndex?: number }>()
const testbed = useTestbed()

const key = name === 'linkSpeed' ? 'link' : name
/** A file with fewer hosts may take this one away while it is being typed in. */
const owner = computed(() => (hostIndex === undefined ? testbed.profile : testbed.profile.hosts.at(hostIndex)))
const value = computed(() => (owner.value as Record<string, unknown> | undefined)?.[key])

function profileWith(next: unknown): object {
  const changed = { ...owner.value, [key]: next }
  if (hostIndex === undefined) return changed
  return {
    ...testbed.profile,
    hosts: testbed.profile.hosts.map((host, index) => (index === hostIndex ? changed : host)),
  }
}

function apply(next: unknown): void {
  if (next === undefined || next === value.value) return
  if (name === 'seed') testbed.redraw(next as number)
  else testbed.change(profileWith(next))
}

const typing = shallowRef<{ typed: unknown; before: unknown }>()
const shown = computed({
  get: () => (typing.value ? typing.value.typed : value.value),
  set: (typed) => (typing.value = { before: value.value, ...typing.value, typed }),
})
const problem = computed(() => typing.value && findProblem(testbedProfile, profileWith(typing.value.typed)))
const wanted = computed(() => (problem.value ? typing.value?.before : typing.value?.typed))

watch(wanted, apply, { flush: 'sync' })
// A preset, a file or another window has changed it.
watch(value, (next) => next === wanted.value || (typing.value = undefined))
const leave = (): void => void (problem.value || (typing.value = undefined))
</script>

<template>
  <UiSetting v-model="shown" :setting="profileSettings[name]" :problem required @focusout="leave" />
</template>
