import { scenarioSchema } from '#shared/election/scenario.ts'
import { verifyJob } from '#shared/election/verifier/verify.ts'
import { validate } from '#shared/validate.ts'
import { implementGuardedJob } from '../guard.ts'
import { loadMachine } from '../load-algorithm.ts'
import { Ring } from '../simulator/ring.ts'
import { verify } from './verify.ts'

export default implementGuardedJob(
  verifyJob,
  ({ algorithm }) => [algorithm],
  async (input, context) => {
    const { algorithm, size, ids, initiators, seed } = input
    const machine = await loadMachine(algorithm, context.pulse)
    // The same seed deals the same ring as in a run.
    const dealt = new Ring(validate(scenarioSchema, { algorithm, size, ids, initiators }))
    dealt.deal(seed)
    const positions = [...dealt.initiators].flatMap((initiates, at) => (initiates ? [at + 1] : []))
    const question = { ...input, ids: ids && dealt.ids, initiators: initiators && positions }
    return verify(machine, question, context)
  },
)
