import { createRouter, createWebHashHistory } from 'vue-router'
import type { Screen } from '../screen.ts'

export const screens = Object.values(
  import.meta.glob<Screen>('../../**/*.screen.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order)

export const homeOf = (screen: Screen): string => screen.path.replace(/\/:.*/, '')

const sections = ['election', 'crawler', 'history', 'settings']
const firstScreens = sections.flatMap((section) => screens.find((screen) => screen.section === section) ?? [])

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    ...screens.map((screen) => ({ path: screen.path, component: screen.component, meta: { screen } })),
    ...firstScreens
      .filter((screen) => screen.path !== `/${screen.section}`)
      .map((screen) => ({ path: `/${screen.section}`, redirect: homeOf(screen) })),
    { path: '/:unknown(.*)*', redirect: homeOf(firstScreens[0]) },
  ],
})

export const currentScreen = (): Screen | undefined => router.currentRoute.value.meta.screen as Screen | undefined
