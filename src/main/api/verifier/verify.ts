import { scenarioSchema } from '../../../shared/election/scenario.ts'
import { validate } from '../../../shared/validate.ts'
import { verifyJob } from '../../../shared/verifier/verify.ts'
import { Ring } from '../../election/simulator/ring.ts'
import { verify } from '../../election/verifier/verify.ts'
import { implementJob } from '../jobs/job.ts'
import { guarded, loadMachine } from './load-algorithm.ts'
import { observerOf } from './observer.ts'

export default guarded(
  verifyJob,
  implementJob(verifyJob, async (input, context) => {
    const { algorithm, size, ids, initiators, seed } = input
    const machine = await loadMachine(algorithm)
    // The same seed deals the same ring as in a run.
    const dealt = new Ring(validate(scenarioSchema, { algorithm, size, ids, initiators }))
    dealt.deal(seed)
    const positions = [...dealt.initiators].flatMap((initiates, at) => (initiates ? [at + 1] : []))
    const question = { ...input, ids: ids && dealt.ids, initiators: initiators && positions }
    return verify(machine, question, observerOf(context))
  }),
)
