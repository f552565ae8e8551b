import type { ScenarioInput } from '#shared/election/scenario.ts'

/** Shows a scenario in the player. Any source code in it runs at once, so call this only at the user's request. */
export async function openInPlayer(scenario: ScenarioInput): Promise<void> {
  const [{ usePlayer }, { router }] = await Promise.all([
    import('../player/state/store.ts'),
    import('#renderer/shell/frame/router.ts'),
  ])
  usePlayer().open(scenario, { trusted: true })
  await router.push('/election/player')
}
