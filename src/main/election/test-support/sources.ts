import { readFileSync } from 'node:fs'

const example = (path: string) => readFileSync(new URL(`../../../../examples/${path}`, import.meta.url), 'utf8')

export const correct = example('my-election.ts')
export const noLeader = example('hand-ins/group-2/chang-roberts.js')
export const twoLeaders = example('hand-ins/group-3/itai-rodeh.js')
export const unfinished = 'export default {\n  init: (\n'
/** One call of a built-in function, which would take days and which the sandbox cannot interrupt. */
export const stuck = correct.replace('node.send({ id: node.id })', '[].includes.call({ length: 2 ** 50 }, 1)')
/** The leader is right, but sends its own message round again. */
export const endless = correct.replace('node.elect()', '{ node.elect(); node.send(message) }')
/** As Notepad saves “Unicode”. */
export const inUtf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')
