import type { Place } from './message-places.ts'

const easeMilliseconds = 70

/** Eases messages to their places, so that a single step is seen as a movement too. */
export class Glide {
  private readonly shown = new Map<number, Place>()

  get places(): Place[] {
    return [...this.shown.values()]
  }

  jump(targets: Place[]): void {
    this.shown.clear()
    for (const place of targets) this.shown.set(place.message.id, place)
  }

  /** Tells whether anything still has some way to go. */
  advance(targets: Place[], step: number, milliseconds: number): boolean {
    const pull = 1 - Math.exp(-milliseconds / easeMilliseconds)
    const wanted = new Map(targets.map((place) => [place.message.id, place]))
    for (const [id, place] of wanted) {
      const takenBack = place.message.deliveredStep === step + 1 && place.message.sentStep < step
      if (!this.shown.has(id)) this.shown.set(id, { ...place, share: takenBack ? place.share : 0, scale: 0.2 })
    }

    let moving = false
    for (const [id, place] of this.shown) {
      const { sentStep, fate } = place.message
      const exit = sentStep > step ? 0 : fate === 'lost' ? place.share : 1
      const target = wanted.get(id) ?? { ...place, share: exit, scale: 0 }
      const ease = (key: 'share' | 'aside' | 'scale'): number => {
        const gap = target[key] - place[key]
        if (Math.abs(gap) < 0.004) return target[key]
        moving = true
        return place[key] + gap * pull
      }
      const next = { ...target, share: ease('share'), aside: ease('aside'), scale: ease('scale') }
      if (next.scale < 0.15) this.shown.delete(id)
      else this.shown.set(id, next)
    }
    return moving
  }
}
