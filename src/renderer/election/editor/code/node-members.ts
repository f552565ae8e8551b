import type { Node } from '#shared/election/algorithm.ts'

/** What follows each member's name in the help. The sentences are under `editor.node` in the locales. */
export const nodeMembers: Record<keyof Node<unknown>, string> = {
  id: ': number',
  size: ': number',
  initiator: ': boolean',
  tags: ': number',
  send: "(message, side = 'right')",
  random: '(k): number',
  elect: '()',
}
