/** Each use of chance has its own stream of the seed, so that changing the delays, say, leaves the ids as they were. */
export const streams = { ids: 1, initiators: 2, network: 3, draws: 4, sweep: 5 } as const
