import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useForm } from '#renderer/shell/forms.ts'
import { queueAddress, splitPassword } from '#shared/crawler/queue-address.ts'
import { formOf, inputOf, loginOf } from './crawl-form.ts'

export const useCrawlForm = defineStore('crawl-form', () => {
  const form = useForm('crawl', formOf({}))
  /** An address that cannot be parsed may hold a password anywhere, so it stays in this window. */
  const badQueue = shallowRef<string>()

  const queue = computed({
    get: () => badQueue.value ?? form.value.queue,
    set(text) {
      badQueue.value = text.trim() && !queueAddress.safeParse(text).success ? text : undefined
      if (badQueue.value === undefined) form.value.queue = text
    },
  })
  const password = computed({
    get: () => splitPassword(form.value.queueLogin).password,
    set: (text) => (form.value.queueLogin = loginOf(text)),
  })
  const input = computed(() => inputOf({ ...form.value, queue: queue.value }))

  return { form, queue, password, input }
})
