<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { withFieldLabel } from '#renderer/shell/field-problem.ts'
import { words } from '#renderer/shell/wording.ts'
import UiNumber from '#renderer/ui/UiNumber.vue'
import { testbedProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { findProblem } from '#shared/validate.ts'
import { useTestbed } from './testbed-store.ts'

/**
 * A number of the profile, shown divided by `scale`. Empty is null, which the schema takes for a cap only. A number
 * that is refused stays in the field with its reason, and the profile keeps what it had before the typing began.
 */
const { scale = 1, ...props } = defineProps<{
  value: number | null
  /** The fields of the profile that a value changes. */
  fieldsFor: (value: number | null) => object
  label: string
  unit?: string
  scale?: number
  placeholder?: string
}>()
const emit = defineEmits<{ change: [fields: TestbedProfileInput] }>()
const testbed = useTestbed()

/** What is in the field, where it was typed; `before` is the value that it replaces. */
const typing = shallowRef<{ shown: number | undefined; value: number | null; before: number | null }>()
const fullLabel = computed(() => (props.unit ? `${props.label} (${props.unit})` : props.label))
const problem = computed(
  () => typing.value && findProblem(testbedProfile, { ...testbed.profile, ...props.fieldsFor(typing.value.value) }),
)
const error = computed(() => {
  const labelled = withFieldLabel(problem.value, props.label, scale)
  return labelled && words.problem(labelled)
})
const wanted = computed(() => typing.value && (problem.value ? typing.value.before : typing.value.value))

const shown = computed({
  get() {
    if (typing.value) return typing.value.shown
    return props.value === null
      ? undefined
      : Number.isInteger(scale)
        ? props.value / scale
        : +(props.value / scale).toPrecision(5)
  },
  set(typed) {
    const value = typed === undefined ? null : Number((typed * scale).toPrecision(12))
    typing.value = { shown: typed, value, before: typing.value ? typing.value.before : props.value }
  },
})

watch(wanted, (value) => value !== undefined && value !== props.value && emit('change', props.fieldsFor(value)), {
  flush: 'sync',
})
// A preset, a file or another window has changed it.
watch([() => props.value, () => scale], ([value, unit], [, unitBefore]) => {
  if (value !== wanted.value || unit !== unitBefore) typing.value = undefined
})
const leave = (): void => void (problem.value || (typing.value = undefined))
</script>

<template>
  <UiNumber v-model="shown" :label="fullLabel" :placeholder :error :min="0" step="any" @focusout="leave" />
</template>
