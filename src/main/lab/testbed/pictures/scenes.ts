import { imageBytes } from '#shared/lab/testbed-fields.ts'
import { Random } from '#shared/random.ts'

export const width = 600
export const height = 400

/** How the 256 colours of a picture are shared out. */
export const shades = { sky: 80, glow: 16, ridge: 32, ridges: 5 }

/** A skyline, from −1 to 1, along `x` from 0 to 1. `layer` 0 is the farthest. */
type Skyline = (x: number, layer: number, phase: number) => number

const zigzag = (x: number): number => Math.abs((x % 2) - 1) * 2 - 1
const noise = (step: number): number => ((Math.sin(step * 127.1) * 43_758.5) % 1) * 0.9

const skylines: Record<string, Skyline> = {
  peaks: (x, layer, phase) =>
    0.9 * zigzag(x * (5 - layer * 0.7) + phase) + 0.35 * zigzag(x * 13 + phase * 3) + 0.1 * zigzag(x * 41 + phase),
  dunes: (x, _, phase) => 0.7 * Math.sin(x * 5 + phase) + 0.25 * Math.sin(x * 11 + phase * 2),
  waves: (x, layer, phase) => 0.35 * Math.abs(Math.sin(x * (26 - layer * 4) + phase)) + 0.15 * Math.sin(x * 4 + phase),
  city: (x, layer, phase) => noise(Math.floor(x * (30 - layer * 4)) + phase),
  forest: (x, layer, phase) =>
    0.5 * Math.sin(x * 4 + phase) + (0.15 + layer * 0.07) * zigzag(x * (110 - layer * 16) + Math.sin(x * 23 + phase)),
}

const sceneNames = Object.keys(skylines)
export const sceneCount = sceneNames.length * 3
const sceneName = (scene: number): string => sceneNames[scene % sceneNames.length]

/** The path holds all that makes the file, so a URL gives the same bytes under every profile. */
export function picturePath(picture: number, bytes: number): string {
  return `/images/${bytes}/${sceneName(picture % sceneCount)}-${picture}.png`
}

export function parsePicturePath(path: string): { picture: number; bytes: number } | undefined {
  const [, bytes, picture] = (/\/images\/(\d+)\/[a-z]+-(\d{1,9})\.png$/.exec(path) ?? []).map(Number)
  return bytes >= imageBytes.least && bytes <= imageBytes.most ? { picture, bytes } : undefined
}

/** A landscape as PNG rows: a filter byte, then one palette index a pixel. */
export function drawScene(scene: number): Uint8Array {
  const random = new Random(scene)
  const stride = width + 1
  const rows = new Uint8Array(stride * height)
  const sun = { x: random.between(0.15, 0.85) * width, y: random.between(0.18, 0.34) * height }
  const radius = random.between(24, 44)

  for (let y = 0; y < height; y++) {
    const paint = (shade: number, reach: number): unknown =>
      rows.fill(shade, y * stride + 1 + Math.max(0, sun.x - reach), y * stride + 1 + Math.min(width, sun.x + reach))
    paint(Math.min(shades.sky - 1, Math.floor((y / (height * 0.6)) * shades.sky)), width)
    for (let ring = 0; ring < shades.glow; ring += 5) {
      const squared = (radius * (1.6 - ring * 0.04)) ** 2 - (y - sun.y) ** 2
      if (squared > 0) paint(shades.sky + ring, Math.sqrt(squared))
    }
  }

  const floors = new Int16Array(width).fill(height)
  for (let layer = shades.ridges - 1; layer >= 0; layer--) {
    const phase = random.between(0, 20)
    const level = height * (0.47 + layer * 0.1)
    const shadeAt = Uint8Array.from({ length: height }, (_, y) => {
      const depth = Math.max(0, Math.min(shades.ridge - 1, Math.floor((y - level + 40) / 4)))
      return shades.sky + shades.glow + layer * shades.ridge + depth
    })
    for (let x = 0; x < width; x++) {
      const top = Math.round(level + 34 * skylines[sceneName(scene)](x / width, layer, phase))
      for (let y = top; y < floors[x]; y++) rows[y * stride + 1 + x] = shadeAt[y]
      floors[x] = Math.min(floors[x], top)
    }
  }
  return rows
}
