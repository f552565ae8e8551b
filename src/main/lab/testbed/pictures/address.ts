import { imageBytes } from '#shared/lab/testbed-fields.ts'
import { sceneCount, sceneName } from './scenes.ts'

/** The path holds all that makes the file, so a URL gives the same bytes under every profile. */
export function picturePath(picture: number, bytes: number): string {
  return `/images/${bytes}/${sceneName(picture % sceneCount)}-${picture}.png`
}

export function parsePicturePath(path: string): { picture: number; bytes: number } | undefined {
  const [, bytes, picture] = (/\/images\/(\d+)\/[a-z]+-(\d{1,9})\.png$/.exec(path) ?? []).map(Number)
  return bytes >= imageBytes.least && bytes <= imageBytes.most ? { picture, bytes } : undefined
}
