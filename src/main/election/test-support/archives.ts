import { strToU8, zipSync } from 'fflate'

export type Files = Record<string, string | Uint8Array>

const bytesOf = (content: Files[string]) => (typeof content === 'string' ? strToU8(content) : content)

export const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])))

export const moodle = (student: string, id: number, kind = 'file') => `${student}_${id}_assignsubmission_${kind}_`
