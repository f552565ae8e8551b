import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue'

/** A tone is never told by its colour alone. */
export const toneIcons = { neutral: Info, info: Info, good: CircleCheck, bad: CircleAlert, warning: TriangleAlert }
