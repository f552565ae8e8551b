<script setup lang="ts">
import { History, Orbit, Waypoints } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'

const router = useRouter()
</script>

<template>
  <UiEmpty :icon="History" :title="t('history.none')">
    <p>{{ t('history.noneText') }}</p>
    <div class="row wrap">
      <UiButton variant="primary" :icon="Orbit" @click="router.push('/election')">{{
        t('history.goElection')
      }}</UiButton>
      <UiButton :icon="Waypoints" @click="router.push('/crawler')">{{ t('history.goCrawler') }}</UiButton>
    </div>
  </UiEmpty>
</template>
