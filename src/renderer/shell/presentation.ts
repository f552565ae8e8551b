import { shallowRef } from 'vue'

/** While true, the shell hides its rail and tabs and sets larger type. */
export const presenting = shallowRef(false)
