/** `fewest-connections` is the handout's SJF/LJF rule, and `weighted` its form weighted by observed speed. */
export const schedulerNames = ['adaptive', 'round-robin', 'fewest-connections', 'weighted'] as const
export type SchedulerName = (typeof schedulerNames)[number]
