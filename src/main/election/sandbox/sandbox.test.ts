import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { toProblem } from '#shared/problem.ts'
import { english, Wording } from '#shared/wording.ts'
import { builtInAlgorithms } from '../built-in.ts'
import { simulate } from '../simulator/simulate.ts'
import { patientObserver } from '../verifier/test-support/ask.ts'
import { verify } from '../verifier/verify.ts'
import { algorithmOf } from './machine-algorithm.ts'
import { sandboxMachine } from './sandbox-machine.ts'

/** Chang–Roberts with `top` on line 1, `init` on line 4, and `body` on line 7 of a `receive` that starts on line 6. */
const file = ({ top = '', flags = '', init = '({})', body = '' }) => `${top}
export default {
  name: 'Test', ${flags}
  init: (node) => ${init},
  start(state, node) { node.send(node.id) },
  receive(state, message, node) {
    ${body}
    if (!node.initiator || message < node.id) node.send(message)
    else if (message === node.id) node.elect()
  },
}`

async function verifyFile(source: string) {
  const question = {
    algorithm: { name: 'a.ts', source },
    size: 3,
    fifo: true,
    reduction: true,
    seconds: 1,
    megabytes: 50,
  }
  return verify(await sandboxMachine('a.ts', source), question, patientObserver)
}

async function expectProblem(source, code, line, words = '') {
  const problem = await verifyFile(typeof source === 'string' ? source : file(source)).then(() => undefined, toProblem)
  expect([problem?.code, problem?.values?.line], JSON.stringify(problem)).toEqual([`algorithm-${code}`, line])
  expect(english.problem(problem!)).toContain(words)
  for (const language of ['en', 'fr'] as const)
    expect(new Wording({ language }).problem(problem!)).toMatch(/^a\.ts(?!.*\{\w+\})/)
}

test.each(builtInNames)('the text of %s runs in the sandbox as the built-in one does', async (name) => {
  const source = readFileSync(new URL(`../../../algorithms/${name}/algorithm.ts`, import.meta.url), 'utf8')
  const sandboxed = algorithmOf(await sandboxMachine(name, source))
  for (let seed = 0; seed < 5; seed++) {
    const scenario = scenarioSchema.parse({ algorithm: name, size: 5, initiators: 'random', tags: 2, seed })
    const [run, expected] = [sandboxed, builtInAlgorithms[name]].map((it) => simulate(it, scenario, { trace: true }))
    expect(run).toEqual(expected)
  }
})

test.each([
  { top: 'const LIMIT = 3, KINDS = { a: [1] }; function twice(x: number) { return 2 * x }', body: 'twice(KINDS.a[0])' },
  { top: 'enum Mode { On, Off }', init: '({ mode: Mode.On })', body: 'state.mode = Mode.Off' },
  { top: 'const adder = (k) => (x) => x + k; const next = adder(1)', body: 'state.n = next(1)' },
  { top: 'const KINDS = new Set([1]); let unchanged = 2', body: 'state.n = KINDS.has(unchanged)' },
  { top: 'class Box { #v = 0; bump() { return ++this.#v } }', body: 'state.n = new Box().bump()' },
  { top: 'const FRESH = { seen: [] }', init: 'structuredClone(FRESH)', body: 'state.seen.push(message)' },
  { top: "import { Algorithm } from 'ringside'", body: 'console.log(new Map([[1, new Set()]]))' },
  { flags: 'limit: 2, helper() { return this.limit },', body: 'const { send } = node; state.n = this.helper()' },
  { init: '({ a: Infinity, b: -Infinity, c: -0 })', body: 'if (state.a !== -state.b || 1 / state.c > 0) throw 1' },
  { init: '({ text: "é\\n\\0\\ud800😀" })', body: 'if (state.text !== "é\\n\\0\\ud800😀") throw 1' },
  {
    init: '{ const list = []; return { 2: [[], list], 1: list } }',
    body: 'state[1].push(0); if (state[1] !== state[2][1]) throw 1',
  },
  { init: '({ leader: undefined })', body: "if (!('leader' in state) || state.leader !== undefined) throw 1" },
  { init: '({ seen: [, undefined] })', body: 'state.seen[5] = {}; if (0 in state.seen || !(1 in state.seen)) throw 1' },
  {
    top: 'const ROLES = { a: { is: [] }, b: { is: [] } }',
    init: '({ role: ROLES.a, all: ROLES })',
    body: 'if (state.role !== ROLES.a && state.role !== state.all.b) throw 1; state.role = ROLES.b',
  },
  { body: 'console.table(state); console.assert(true); const box = {}; box.toString = () => 1' },
  { body: 'if (message < 0) return state' },
])('an honest file is proved: %j', async (parts) => {
  expect(await verifyFile(file(parts))).toMatchObject({ safety: 'holds', liveness: 'holds' })
})

test.each([
  'node.id === undefined',
  '((me) => me.id == null)(node)',
  '(({ id }) => id === undefined)(node)',
  "typeof (node as any).id === 'undefined'",
  "!('id' in node)",
])('an anonymous algorithm may see that it has no id: %s', async (test) => {
  const source = `export default { anonymous: true, init: () => ({}), receive() {}, start: (_, node) => ${test} && node.elect() }`
  expect(await verifyFile(source)).toMatchObject({ liveness: 'holds' })
})

describe('a fault is named, with its line', () => {
  test.each([
    [{ body: 'if (message {' }, 'syntax', 7],
    [{ body: 'let a; let a' }, 'syntax', 7, 'already been declared'],
    [file({ body: 'if (' + ')' }).replaceAll('\n', '\r\n'), 'syntax', 7],
    ['', 'no-export'],
    ['export const algorithm = {}', 'no-export'],
    ['module.exports = {}', 'no-export', 1],
    ['export default { init() {}, start() {} }', 'no-handler', undefined, 'receive'],
    [{ top: "import fs from 'node:fs'; fs.rmSync('x')" }, 'import', 1, 'node:fs'],
    [{ body: "require('child_process')" }, 'import', 7],
    [{ body: 'state.list.push(1)' }, 'threw', 7, 'TypeError'],
    [{ body: "throw new Error('mine')" }, 'threw', 7, 'mine'],
    [{ body: "throw 'text'" }, 'threw', 6, 'text'],
    [{ body: 'while (true) try { for (;;); } catch {}' }, 'endless', 7],
    [{ body: 'node.send(1)\n\nwhile (!state.done) {\n}' }, 'endless', 9],
    [{ top: 'const wait = () => Math.abs(1)', body: 'for (;;)\nwait()' }, 'endless', 7],
    [{ top: 'for (;;);' }, 'endless', 1],
    [{ top: 'const f = (n) => 1 + f(n)', body: 'f(1)' }, 'stack', 1],
    [{ body: "const all = []; for (;;) all.push('x'.repeat(1e6) + all.length)" }, 'memory', expect.any(Number)],
    [{ body: 'Date.now()' }, 'not-replayable', 7, 'Date'],
    [{ body: 'try { Math.random() } catch {}' }, 'not-replayable', 7, 'Math.random'],
    [{ body: "node.send(1, 'left')" }, 'sends-left', 7],
    [{ body: "node.send(1, 'up')" }, 'bad-side', 7, '"up"'],
    [{ body: 'node.random(0)' }, 'bad-draw', 7],
    [{ body: 'node.random()' }, 'bad-draw', 7, 'undefined'],
    [{ flags: 'anonymous: true,' }, 'reads-id', 5],
    [{ init: '{ node.send(1) }' }, 'acts-in-init', 4],
    [{ init: '{ leader: false }' }, 'no-state', 4],
    [file({}).replace('receive', 'async receive'), 'async', 6],
    [{ body: 'setTimeout(() => {})' }, 'async', 7],
    [{ init: '({ seen: new Set() })' }, 'not-plain', 4, 'state.seen is not plain data (new Set)'],
    [{ body: 'state.a = [{ b: new Map() }]' }, 'not-plain', 6, 'state.a[0].b'],
    [{ top: 'class Token {}', body: 'node.send(new Token())' }, 'not-plain', 7, 'Token'],
    [{ body: 'state.node = node' }, 'not-plain', 6, 'function'],
    [{ body: 'node.send({ hops: state.hops + 1 })' }, 'not-a-number', 7, 'message.hops is NaN'],
    [{ body: 'node.send()' }, 'not-plain', 7, 'undefined'],
    [{ init: '({ n: 0 })', body: 'return { ...state, n: 1 }' }, 'returns-state', 6],
    [
      { top: "class Bad extends Error { constructor() { super('x'); this.name = 'Bad' } }", body: 'throw new Bad()' },
      'threw',
      1,
      'Bad: x',
    ],
    [{ body: 'state.seen = [, 1]; state.seen.total = 1' }, 'not-plain', 6, 'total'],
    [{ init: '({ get done() { return true } })' }, 'not-plain', 4, 'state.done'],
    [{ body: 'state.self = state' }, 'circular', 6],
    [{ body: "node.send('x'.repeat(1e5))" }, 'too-large', 7, 'message'],
    [{ body: "state.text = 'x'.repeat(2e6)" }, 'too-large', 6, 'state'],
    [{ body: 'for (;;) node.send(1)' }, 'too-many-sends', 7],
  ])('%j', expectProblem)
})

describe('hidden state is refused', () => {
  test.each([
    [{ top: 'let count = 0', body: 'count++' }, 'hidden-variable', 1, 'count'],
    [{ top: '{ var count = 0 }', body: '[count] = [1]' }, 'hidden-variable', 1, 'count'],
    [{ top: 'const seen = []', body: 'seen.push(1)' }, 'read-only', 7],
    [{ top: 'const seen = { deep: {} }', body: 'seen.deep[node.id] = 1' }, 'read-only', 7],
    [{ top: 'const seen = new Set()', body: 'seen.add(1)' }, 'read-only', 7],
    [{ top: 'function f() {}', body: 'f.count = 1' }, 'read-only', 7],
    [{ top: 'const FRESH = { seen: [] }', init: '({ ...FRESH })', body: 'state.seen.push(1)' }, 'read-only', 7],
    [{ top: 'const FRESH = {}', init: 'FRESH', body: 'state.n = 1' }, 'read-only', 7],
    [{ top: 'class Unused {}; const FRESH = {}', init: 'FRESH' }, 'shared-object', 4],
    [{ body: 'Error.prototype.name = 1' }, 'read-only', 7],
    [{ body: '({}).toString.count = 1' }, 'read-only', 7],
    [{ body: 'this.count = 1' }, 'read-only', 7],
    [{ body: 'node.count = 1' }, 'read-only', 7],
    [{ body: 'node.send.count = 1' }, 'read-only', 7],
    [{ body: 'globalThis.count = 1' }, 'read-only', 7],
    [{ body: 'Array.prototype.count = 1' }, 'read-only', 7],
    [{ body: 'Object.getPrototypeOf([].values().map((x) => x)).count = 1' }, 'read-only', 7],
    [{ top: 'const next = ((n) => () => ++n)(0)', body: 'state.n = next()' }, 'hidden-state', 1],
    [{ top: 'let next; { let n = 0; next = () => ++n }', body: 'state.n = next()' }, 'hidden-state', 1],
    [{ top: 'const push = [].push.bind([])', body: 'state.n = push(0)' }, 'hidden-state', 6],
    [{ top: 'const keys = Array(99).keys()', body: 'state.n = keys.next().value' }, 'hidden-state', 6],
    [{ top: 'const s = new Set()', body: 'state.n = Set.prototype.add.call(s, s.size).size' }, 'hidden-state', 6],
    [
      { top: 'const c = new (class { #n = 0; up() { return ++this.#n } })', body: 'state.n = c.up()' },
      'hidden-state',
      1,
    ],
  ])('%j', expectProblem)
})

test.each(['process', 'fetch', 'eval', 'Function', 'WebAssembly', 'std', 'os'])('there is no %s', (name) =>
  expectProblem({ body: `${name}.name` }, 'threw', 7, 'not defined'),
)
