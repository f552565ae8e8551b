import { Random } from '#shared/random.ts'
import { shades } from './scenes.ts'

type Colour = number[]

function hsl(hue: number, saturation: number, lightness: number): Colour {
  const chroma = saturation * Math.min(lightness, 1 - lightness)
  return [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30 + 24) % 12
    return 255 * (lightness - chroma * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)))
  })
}

const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((channel, index) => channel + (to[index] - channel) * share)

/** The light of one picture: a few scenes under endless palettes make a varied gallery at no cost. */
export function drawPalette(picture: number): Uint8Array {
  const random = new Random(picture)
  const hue = random.between(165, 375)
  const zenith = hsl(hue, random.between(0.4, 0.7), random.between(0.22, 0.62))
  const horizon = hsl(random.between(-25, 55), random.between(0.7, 0.95), random.between(0.7, 0.86))
  const ground = hsl(hue + random.between(-60, 20), random.between(0.35, 0.6), random.between(0.1, 0.2))
  const haze = mix(horizon, zenith, 0.35)

  const palette = new Uint8Array(768)
  let offset = 0
  const fade = (from: Colour, to: Colour, count: number): void => {
    for (let step = 0; step < count; step++)
      for (let channel = 0; channel < 3; channel++)
        palette[offset++] = from[channel] + ((to[channel] - from[channel]) * step) / (count - 1)
  }
  fade(zenith, horizon, shades.sky)
  fade(mix(zenith, horizon, 0.7), [255, 250, 235], shades.glow)
  for (let layer = 1; layer <= shades.ridges; layer++) {
    const crest = mix(haze, ground, 0.1 + (0.9 * layer) / shades.ridges)
    fade(crest, mix(crest, haze, layer === shades.ridges ? 0.05 : 0.3), shades.ridge)
  }
  return palette
}
