<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { Problem } from '#shared/problem.ts'
import { useCrawl } from '../crawl-store.ts'
import { useCrawlForm } from '../form-store.ts'

/** What a crawl must be told before it can go on. */
const { problem } = defineProps<{ problem: Problem }>()
const [crawl, typed] = [useCrawl(), useCrawlForm()]
const [name, password] = [shallowRef(''), shallowRef('')]
const isLogin = computed(() => problem.code === 'login-needed' || problem.code === 'login-wanted')

watch(
  () => problem,
  ({ values }) => {
    name.value = String(values?.queue ?? '')
    password.value = ''
  },
  { immediate: true },
)

function submit(): void {
  if (isLogin.value) {
    const login = [name.value, password.value].map(encodeURIComponent).join(':')
    const address = String(problem.values?.origin).replace('://', `://${login}@`)
    const answers = { logins: [...(crawl.job.input?.logins ?? []), address] }
    return problem.code === 'login-wanted' ? crawl.carryOn(true, answers) : crawl.answer(answers)
  }
  typed.queue = name.value
  typed.password = password.value
  crawl.answer({ queue: typed.input.queue })
}
</script>

<template>
  <UiNotice tone="warning">
    <form class="stack" @submit.prevent="submit">
      <p role="alert">{{ words.problem(problem) }}</p>
      <div v-if="problem.code === 'folder-unfinished'" class="row wrap">
        <UiButton small variant="primary" @click="crawl.carryOn(false)">{{ t('crawl.question.finish') }}</UiButton>
        <UiButton small @click="crawl.answer({ dropPending: true })">{{ t('crawl.question.drop') }}</UiButton>
      </div>
      <template v-else>
        <div class="pair">
          <UiText v-model="name" :label="t(isLogin ? 'crawl.question.user' : 'crawl.question.queue')" />
          <UiText v-model="password" :label="t('crawl.question.password')" type="password" />
        </div>
        <div class="row wrap">
          <UiButton small variant="primary" type="submit" :disabled="!(name || password)">
            {{ t('crawl.question.goOn') }}
          </UiButton>
          <UiButton v-if="!isLogin" small @click="crawl.answer({ alone: true })">
            {{ t('crawl.question.alone') }}
          </UiButton>
        </div>
      </template>
    </form>
  </UiNotice>
</template>
