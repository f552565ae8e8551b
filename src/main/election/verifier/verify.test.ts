import { describe, expect, test } from 'vitest'
import { describeLimit } from '#shared/election/verifier/verify-view.ts'
import { english } from '#shared/wording.ts'
import { builtInAlgorithms } from '../built-in.ts'
import { ask, expectReplays, patientObserver, upTo } from './test-support/ask.ts'

const verdicts = ({ safety, liveness }) => `${safety} ${liveness}`
const define = (handlers) => ({ name: 'test', init: () => ({}), start: (_, node) => node.send(0), ...handlers })

const chatting = define({
  bidirectional: true,
  start(_, node) {
    if (node.id <= 2) node.send('chat', node.id === 1 ? 'right' : 'left')
    else node.send('elect')
  },
  receive: (_, message, node, from) => (message === 'chat' ? node.send(message, from) : node.elect()),
})
const chattingRing = { size: 5, ids: upTo(5), initiators: [1, 2, 3, 4] }

describe('the verdicts that SPIN gives', () => {
  test.each(Object.keys(builtInAlgorithms))('%s is correct with FIFO', (name) => {
    for (const size of [2, 3, 4]) expect(verdicts(ask(builtInAlgorithms[name], { size }))).toBe('holds holds')
  })

  test.each([
    ['le-lann', undefined, ['violated holds', 'violated holds', 'violated holds']],
    ['chang-roberts', undefined, ['holds holds', 'holds holds', 'holds holds']],
    ['peterson', undefined, ['holds holds', 'holds violated', 'holds violated']],
    ['itai-rodeh', 2, ['holds holds', 'holds holds', 'holds holds']],
    ['itai-rodeh', 3, ['holds violated', 'holds violated', 'holds violated']],
  ])('%s without FIFO, tags %s', (name, tags, expected) => {
    const results = expected.map((_, at) => ask(builtInAlgorithms[name], { size: at + 2, tags, fifo: false }))
    expect(results.map(verdicts)).toEqual(expected)
    for (const result of results) expectReplays(builtInAlgorithms[name], result)
  })

  test('without reduction, Chang–Roberts has as many states as in SPIN', () => {
    const ring = { size: 8, ids: upTo(8), initiators: upTo(8), reduction: false }
    expect(ask(builtInAlgorithms['chang-roberts'], ring).states).toBe(9933)
  })
})

describe('counterexamples', () => {
  test('Le Lann without FIFO: the relayed 2 overtakes the 1', () => {
    const { counterexample } = ask(builtInAlgorithms['le-lann'], { size: 2, fifo: false })
    expect(counterexample).toMatchObject({ kind: 'two-leaders', ids: [1, 2], initiators: [1, 2], steps: 6 })
  })

  test.each([true, false])('one tag is a loop of one phase (reduction: %s)', (reduction) => {
    const result = ask(builtInAlgorithms['itai-rodeh'], { size: 3, tags: 1, initiators: upTo(3), reduction })
    expect(result.counterexample).toMatchObject({ kind: 'loop', loopSteps: 9 })
    expectReplays(builtInAlgorithms['itai-rodeh'], result)
  })

  test('draws made in init are all tried, and replayed', () => {
    const algorithm = define({
      init: (node) => ({ lucky: node.random(5) === 4 }),
      receive: (state, _, node) => (state.lucky || node.id === 1) && node.elect(),
    })
    const result = ask(algorithm, { size: 3, ids: upTo(3), initiators: upTo(3) })
    expect(verdicts(result)).toBe('violated holds')
    expectReplays(algorithm, result)
  })

  test('without FIFO, a replay tells Infinity from null', () => {
    const algorithm = define({
      init: () => ({ count: 0 }),
      start: (_, node) => [null, Infinity].forEach((best) => node.send({ best })),
      receive: (state, { best }, node) => state.count++ === 0 && best === null && node.elect(),
    })
    const result = ask(algorithm, { size: 2, initiators: [1], fifo: false })
    expect(verdicts(result)).toBe('holds violated')
    expectReplays(algorithm, result)
  })

  test('an algorithm that counts on an id being 1 is refuted', () => {
    const algorithm = define({ receive: (_, message, node) => (node.id === 1 ? node.elect() : node.send(message)) })
    expect(ask(algorithm, { size: 3 }).counterexample).toMatchObject({ kind: 'loop', ids: [9, 14, 25] })
  })
})

describe.each([true, false])('liveness (reduction: %s)', (reduction) => {
  const ring = { size: 2, ids: [1, 2], initiators: [1], reduction }

  test('a loop that a coin ends is no violation', () => {
    const receive = (_, message, node) => (node.random(2) === 1 ? node.send(message) : node.elect())
    expect(verdicts(ask(define({ receive }), ring))).toBe('holds holds')
  })

  test('a loop that a coin may lead into is one', () => {
    const algorithm = define({
      start: (_, node) => node.send(node.random(10)),
      receive: (_, message, node) => (message === 7 ? node.send(message) : node.elect()),
    })
    expect(ask(algorithm, ring).counterexample).toMatchObject({ kind: 'loop', loopSteps: 2 })
  })

  test('a loop that starves a message is not fair', () => {
    const algorithm = define({
      start: (_, node) => ['spin', 'elect'].forEach((message) => node.send(message)),
      receive: (_, message, node) => (message === 'spin' ? node.send(message) : node.elect()),
    })
    expect(verdicts(ask(algorithm, { ...ring, fifo: false }))).toBe('holds holds')
  })

  test('a scheduler that sees the draws can defeat them', () => {
    // Process 2 elects if the first of two messages matches the coin that process 1 tossed.
    const algorithm = define({
      init: () => ({ coin: null, seen: 0 }),
      start: (_, node) => node.send({ coin: node.random(2) }),
      receive(state, message, node) {
        if (message === 'again') node.send({ coin: node.random(2) })
        else if (message === 'offer') [1, 2].forEach((guess) => node.send(guess))
        else if (message.coin) {
          state.coin = message.coin
          node.send('offer')
        } else if (state.seen++ === 0) {
          if (message === state.coin) node.elect()
        } else {
          state.seen = 0
          node.send('again')
        }
      },
    })
    expect(verdicts(ask(algorithm, ring))).toBe('holds holds')
    const result = ask(algorithm, { ...ring, fifo: false })
    expect(verdicts(result)).toBe('holds violated')
    expectReplays(algorithm, result)
  })

  test('a process that relays all but one message is no mere relay', () => {
    // Nobody is elected if 'late', which is sent a whole turn after 'early', overtakes it.
    const algorithm = define({
      start: (_, node) => ['early', 'turn'].forEach((message) => node.send(message)),
      receive(state, message, node) {
        if (node.id === 2 && message === 'late') state.sawLate = true
        if (node.id === 2) node.send(message === 'early' && state.sawLate ? 'overtaken' : message)
        else if (message === 'turn') node.send('late')
        else if (message === 'early') node.elect()
      },
    })
    expect(verdicts(ask(algorithm, ring))).toBe('holds holds')
    const result = ask(algorithm, { ...ring, fifo: false })
    expect(verdicts(result)).toBe('holds violated')
    expectReplays(algorithm, result)
  })

  test('two processes that talk for ever do not hide what the others do', () => {
    const result = ask(chatting, { ...chattingRing, reduction })
    expect(verdicts(result)).toBe('violated holds')
  })
})

describe('a partial search never says “holds”', () => {
  const counting = define({ receive: (_, count, node) => node.send(count + 1) })

  test('at the memory budget', () => {
    const result = ask(counting, { size: 2, megabytes: 5 })
    expect(result).toMatchObject({ safety: 'unknown', liveness: 'unknown', limit: { kind: 'memory', value: 5 } })
    expect(describeLimit(result.limit!, english)).toContain('message keeps taking new values')
  })

  test('at the time budget, even where every ring so far was correct', () => {
    let clock = 0
    const observer = { ...patientObserver, now: () => clock, report: (snapshot) => (clock = snapshot().ringsSearched) }
    const result = ask(builtInAlgorithms.peterson, { size: 200 }, observer)
    expect(result).toMatchObject({ safety: 'unknown', limit: { kind: 'time' }, coverage: { rings: null } })
    expect(result.coverage.ringsSearched).toBeGreaterThan(0)
  })

  test('wherever the time runs out', () => {
    // The reduced search goes round the chat, and must not stop there.
    for (let checks = 0; checks < 60; checks++) {
      let clock = 0
      const result = ask(chatting, { ...chattingRing, seconds: checks }, { ...patientObserver, now: () => clock++ })
      expect(result.safety).not.toBe('holds')
      expectReplays(chatting, result)
    }
  })

  test('on Cancel', () => {
    const result = ask(counting, { size: 2 }, { ...patientObserver, isCancelled: () => true })
    expect(result).toMatchObject({ safety: 'unknown', liveness: 'unknown', limit: { kind: 'cancelled' } })
  })

  test('where messages multiply on both sides', () => {
    const receive = (_, message, node) => ['left', 'right'].forEach((side) => node.send(message, side))
    const { limit } = ask(define({ bidirectional: true, receive }), {
      size: 3,
      initiators: [1],
      ids: upTo(3),
      megabytes: 2,
    })
    expect(limit).toEqual({ kind: 'memory', value: 2, pilesUp: true })
  })

  test('where a channel grows without bound', () => {
    const result = ask(define({ receive: (_, message, node) => [1, 2].forEach(() => node.send(message)) }), { size: 2 })
    expect(result).toMatchObject({ safety: 'unknown', liveness: 'unknown', limit: { kind: 'channel' } })
  })

  test.each([
    (_, node) => node.send(node.random(1e9)),
    (_, node) => {
      while (node.random(2) === 1);
    },
  ])('where draws cannot be listed', (start) => {
    expect(ask(define({ start, receive() {} }), { size: 2 })).toMatchObject({
      safety: 'unknown',
      limit: { kind: 'draws' },
    })
  })

  test('an endless ring does not hide a fault in another', () => {
    const receive = (_, count, node) => (node.initiator && count === 0 ? node.elect() : node.send(count + 1))
    expect(verdicts(ask(define({ receive }), { size: 2, megabytes: 20 }))).toBe('violated unknown')
  })
})
