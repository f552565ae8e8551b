import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'

interface Search {
  fifo: boolean
  tags?: number
  seconds: number
  megabytes: number
}

export function searchFacts({ fifo, tags, seconds, megabytes }: Search, words: Wording): Fact[] {
  return [
    { label: words.t('editor.fifo'), value: words.t(fifo ? 'ui.yes' : 'ui.no') },
    { label: words.t('editor.verify.tags'), value: tags ? words.number(tags) : 'n' },
    { label: words.t('editor.verify.seconds'), value: words.seconds(seconds) },
    { label: words.t('editor.verify.megabytes'), value: words.bytes(megabytes * 1e6) },
  ]
}
