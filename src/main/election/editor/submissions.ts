import { createHash } from 'node:crypto'
import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { writeWhole } from '#main/storage/write-whole.ts'
import { builtInSources } from './templates.ts'

const { 'le-lann': leLann, 'chang-roberts': changRoberts, peterson, 'itai-rodeh': itaiRodeh } = builtInSources

/** Three that are right, then usual mistakes: two leaders, no leader, an exception, and too many messages. */
const sampleClass = {
  '1-chang-roberts.ts': changRoberts,
  '2-peterson.ts': peterson,
  '3-itai-rodeh.ts': itaiRodeh,
  '4-itai-rodeh.ts': itaiRodeh.replace('relay(message, true, node)', 'relay(message, message.tie, node)'),
  '5-peterson.ts': peterson
    .replace('state.tag = first', 'state.tag = second')
    .replace('first < second', 'second < first'),
  '6-le-lann.ts': leLann.replace('state.list.push(id)', 'state.list.add(id)'),
  '7-chang-roberts.ts': leLann.replace("name: 'Le Lann'", "name: 'Chang–Roberts'"),
}

async function writeWithFolder(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeWhole(path, content)
}

export async function layOutSampleClass(dataFolder: string): Promise<string> {
  const folder = join(dataFolder, 'sample')
  await Promise.all(Object.entries(sampleClass).map(([name, text]) => writeWithFolder(join(folder, name), text)))
  return folder
}

const droppedLifeMilliseconds = 30 * 24 * 3600 * 1000

/** Each content has its own folder, so that running a grading again grades the same thing. */
export async function keepDroppedFile(dataFolder: string, name: string, bytes: Uint8Array): Promise<string> {
  const copies = join(dataFolder, 'dropped')
  const path = join(copies, createHash('sha256').update(bytes).digest('hex').slice(0, 16), name)
  await writeWithFolder(path, bytes)
  for (const entry of await readdir(copies)) {
    const folder = join(copies, entry)
    if (Date.now() - (await stat(folder)).mtimeMs > droppedLifeMilliseconds) await rm(folder, { recursive: true })
  }
  return path
}
