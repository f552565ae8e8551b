import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isInstalled, ringside, timeProcess } from '../measure.ts'
import type { Workload } from './workloads.ts'

export interface Tool {
  name: string
  /** Nothing where the tool is not installed. */
  command(workload: Workload, out: string): Promise<string[] | undefined>
}

const peer = (file: string): string => join(import.meta.dirname, 'peers', file)
const when = (value: string | undefined, ...flags: string[]): string[] => (value ? [...flags, value] : [])

function program(name: string, args: (workload: Workload, out: string) => string[]): Tool {
  return {
    name,
    command: async (workload, out) => ((await isInstalled(name)) ? [name, ...args(workload, out)] : undefined),
  }
}

/** With its record and politeness on, as they always are. */
export const ours = (...flags: string[]): Tool => ({
  name: 'Ringside',
  command: async ({ list, urls, files, caFile }, out) => [
    ...[...ringside, 'crawl', '--json', '--out', out, ...flags, ...when(caFile, '--ca-file')],
    ...(urls.length < files ? ['--site', urls[0], '--depth', '3'] : [list]),
  ],
})

export const curl = (...flags: string[]): Tool =>
  program('curl', ({ urls, folder, caFile }, out) => {
    const configuration = join(folder, 'curl.txt')
    writeFileSync(configuration, urls.map((url) => `url = "${url}"\n`).join(''))
    const parallel = ['--parallel', '--parallel-max', '64', '--parallel-immediate', '--no-progress-meter', '--fail']
    const saving = ['--output-dir', out, '--remote-name-all', '--config', configuration]
    return [...parallel, ...flags, ...when(caFile, '--cacert'), ...saving]
  })

export const wget2 = (...flags: string[]): Tool =>
  program('wget2', ({ list, caFile }, out) => [
    ...['--quiet', '--max-threads=64', '--no-ocsp', '--no-directories', '-P', out, '-i', list],
    ...[...flags, ...(caFile ? [`--ca-certificate=${caFile}`] : [])],
  ])

export const aria2 = (...flags: string[]): Tool =>
  program('aria2c', ({ list, caFile }, out) => [
    ...['--quiet', '--max-concurrent-downloads=64', '--file-allocation=none', '-d', out, '-i', list],
    ...[...flags, ...when(caFile, '--ca-certificate')],
  ])

export const scrapy = program('scrapy', ({ list }, out) => [
  ...['runspider', peer('spider.py')],
  ...['-a', `links=${list}`, '-a', `out=${out}`],
])

export const insistentJava: Tool = {
  name: 'Java',
  async command({ list, folder }, out) {
    if (!(await isInstalled('javac'))) return undefined
    await timeProcess(['javac', '-d', folder, peer('Insistent.java')])
    return ['java', '-cp', folder, 'Insistent', list, out]
  },
}

/** CRAWLEE_FOLDER names a folder in which `@crawlee/cheerio` is installed. */
export const crawlee: Tool = {
  name: 'Crawlee',
  async command({ urls }, out) {
    const installation = process.env.CRAWLEE_FOLDER
    return installation ? [process.execPath, peer('crawlee.ts'), installation, urls[0], out] : undefined
  },
}
