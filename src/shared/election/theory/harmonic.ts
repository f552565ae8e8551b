/** 1 + 1/2 + … + 1/count. */
export function harmonic(count: number): number {
  if (count > 10_000) return Math.log(count) + 0.577_215_664_901_532_9 + 1 / (2 * count) - 1 / (12 * count ** 2)
  let sum = 0
  for (let term = count; term > 0; term--) sum += 1 / term
  return sum
}
