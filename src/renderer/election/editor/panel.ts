import { shallowRef } from 'vue'

/** The tab that is shown beside the code. */
export const panel = shallowRef<'verdict' | 'verify' | 'help'>('verdict')
