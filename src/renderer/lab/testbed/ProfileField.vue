<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import { testbedProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { findProblem } from '#shared/validate.ts'
import { profileSettings } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/**
 * A setting of the profile, which is always valid. A value that is refused stays in the field with its reason, and the
 * profile keeps what it had before the typing began.
 */
const { name, value, fieldsFor } = defineProps<{
  name: keyof typeof profileSettings
  value: unknown
  /** The fields of the profile that a value changes. */
  fieldsFor: (value: unknown) => object
}>()
const emit = defineEmits<{ change: [fields: TestbedProfileInput] }>()
const testbed = useTestbed()

const typing = shallowRef<{ typed: unknown; before: unknown }>()
const shown = computed({
  get: () => (typing.value ? typing.value.typed : value),
  set: (typed) => (typing.value = { before: value, ...typing.value, typed }),
})
const problem = computed(
  () => typing.value && findProblem(testbedProfile, { ...testbed.profile, ...fieldsFor(typing.value.typed) }),
)
const wanted = computed(() => (problem.value ? typing.value?.before : typing.value?.typed))

watch(wanted, (next) => next !== undefined && next !== value && emit('change', fieldsFor(next)), { flush: 'sync' })
// A preset, a file or another window has changed it.
watch(
  () => value,
  () => value === wanted.value || (typing.value = undefined),
)
const leave = (): void => void (problem.value || (typing.value = undefined))
</script>

<template>
  <UiSetting v-model="shown" :setting="profileSettings[name]" :problem required @focusout="leave" />
</template>
