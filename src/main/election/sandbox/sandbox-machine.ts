import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type VmCallResult,
} from 'quickjs-emscripten-core'
import { compile } from './compile.ts'
import {
  type Fault,
  faultOfException,
  guestFile,
  lineOfFault,
  type Loop,
  memoryMegabytes,
  problemAt,
} from './faults.ts'
import { createCodec } from './guest/codec.ts'
import { createDeepFreeze, lockDown } from './guest/lock-down.ts'
import { startRuntime } from './guest/runtime.ts'
import { createStepper } from './guest/stepper.ts'
import { type Call, type Draw, limits, type Machine, readEffects, type Traits } from './machine.ts'

// Neither the DOM's types nor Node's are in scope here.
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never }

const pagesPerMegabyte = 16
/** A larger stack would overflow the host's before QuickJS noticed. */
const stackBytes = 128 * 1024
/** QuickJS polls once in 10,000 jumps and calls. Counting polls gives every machine the same limit. */
const pollsPerCall = 2000

const parts = Object.entries({ createCodec, createStepper, createDeepFreeze, lockDown })
const runtimeCode = `(report, draw) => (${startRuntime})(
  {${parts.map(([name, part]) => `${name}: ${part}`).join()}}, ${JSON.stringify(limits)}, report, draw)`

/** One QuickJS instance. It is never used again after a fault, and is freed with its WebAssembly memory. */
class Sandbox {
  draw: Draw = () => 1
  readonly context: QuickJSContext
  private readonly file: string
  private readonly loops: Loop[]
  private readonly pulse: Int32Array
  private polls = 0
  private fault?: Fault
  private failure?: unknown

  constructor(context: QuickJSContext, file: string, loops: Loop[], pulse: Int32Array) {
    this.context = context
    this.file = file
    this.loops = loops
    this.pulse = pulse
    context.runtime.setMaxStackSize(stackBytes)
    context.runtime.setInterruptHandler(() => ++this.polls > pollsPerCall)
  }

  /** Gives the function that loads a file. */
  start(): QuickJSHandle {
    const { context } = this
    const report = context.newFunction('report', (text) => void (this.fault ??= JSON.parse(context.getString(text))))
    const draw = context.newFunction('draw', (count) => {
      try {
        return context.newNumber(this.draw(context.getNumber(count)))
      } catch (error) {
        throw (this.failure ??= error)
      }
    })
    return this.call(this.evaluate(runtimeCode, 'runtime'), [report, draw])
  }

  evaluate(code: string, name: string): QuickJSHandle {
    return this.enter(() => this.context.evalCode(code, name, { type: 'global', strict: true }))
  }

  /** A fault with no line of its own is set at `line`. */
  call(target: QuickJSHandle, values: QuickJSHandle[], line?: number): QuickJSHandle {
    return this.enter(() => this.context.callFunction(target, this.context.undefined, values), line)
  }

  private enter(action: () => VmCallResult<QuickJSHandle>, line?: number): QuickJSHandle {
    if (this.failure) throw this.failure
    this.polls = 0
    this.pulse[0]++
    let fault: Fault
    try {
      const result = action()
      if (!result.error && !this.fault && !this.failure) return result.value
      const interrupted = this.polls > pollsPerCall
      this.polls = 0
      fault = this.fault ?? faultOfException(result.error && this.context.dump(result.error))
      if (interrupted && !this.fault) fault = { code: 'algorithm-endless', stack: fault.stack }
    } catch (error) {
      // The host's own stack overflowed, or the instance aborted.
      fault = faultOfException(error)
    } finally {
      this.pulse[0]++
    }
    throw (this.failure ??= problemAt(fault.code, this.file, lineOfFault(fault, this.loops) ?? line, fault.values))
  }
}

/**
 * Loads a student's file into a QuickJS instance of its own.
 * `pulse[0]` grows on the way in and on the way out, so that another thread can see a call that is stuck.
 */
export async function sandboxMachine(
  file: string,
  source: string,
  pulse: Int32Array = new Int32Array(1),
): Promise<Machine> {
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * pagesPerMegabyte,
    maximum: memoryMegabytes * pagesPerMegabyte,
  })
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))
  pulse[0]++
  const { code, outline, loops } = compile(file, source)
  pulse[0]++

  const context = quickJs.newContext()
  const sandbox = new Sandbox(context, file, loops, pulse)
  const load = sandbox.start()
  const loaded = sandbox.call(load, [sandbox.evaluate(code, guestFile), context.newString(JSON.stringify(outline))])
  const run = context.getProp(loaded, 0)
  const description = context.getString(context.getProp(loaded, 1))
  const { lines, ...traits } = JSON.parse(description) as Traits & { lines: Record<Call, number> }

  return {
    ...traits,
    name: traits.name || file,
    step({ id, size, initiator, tags }, call, state, message, draw) {
      sandbox.draw = draw
      const request = context.newString(`["${call}",${id},${size},${initiator},${tags},${state},${message}]`)
      const answer = sandbox.call(run, [request], lines[call])
      const text = context.getString(answer)
      request.dispose()
      answer.dispose()
      return readEffects(text)
    },
  }
}
