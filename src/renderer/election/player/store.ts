import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ScenarioInput } from '../../../shared/election/scenario.ts'

export const usePlayer = defineStore('player', () => {
  const opened = shallowRef<{ scenario: ScenarioInput; trusted: boolean }>()
  const open = (scenario: ScenarioInput, { trusted = false }): void => void (opened.value = { scenario, trusted })
  return { opened, open }
})
