import type { Component } from 'vue'
import type { OpenedFile } from './files.ts'

export type Section = 'election' | 'crawler' | 'history' | 'settings'

/** The default export of each `*.screen.ts` file, which the shell gathers into its rail, tabs and routes. */
export interface Screen {
  section: Section
  /** Such as `/election/player`. It may end in an optional parameter, `/:name?`. */
  path: string
  /** Among its section's tabs. */
  order: number
  /** A locale key. */
  title: string
  icon: Component
  component: () => Promise<Component>
  /** Files that lead to this screen from Open, a drop or the system. */
  opens?: { extensions: string[]; open: (file: OpenedFile) => Promise<unknown> }
}
