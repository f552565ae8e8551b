import { type AnyNode, parse, type Pattern, type Program } from 'acorn'
import { full, fullAncestor } from 'acorn-walk'
import { transform } from 'sucrase'
import { type Loop, problemAt } from './faults.ts'

/** What the sandbox must know of a file's text to rule out hidden state. */
export interface Outline {
  /** The top-level variables, in the order that the compiled file lists them. */
  variables: { name: string; line: number; constant: boolean }[]
  /** The text of each function that can see no variable from outside itself but those. */
  openFunctions: string[]
  /** Whether the file uses a feature that can keep data where freezing does not reach. */
  mayHide: boolean
  /** Whether it asks if there is a `node.id`, which an anonymous algorithm may do. */
  expectsNoId: boolean
}

const idTest = /typeof[ (\w).]*\bid\b|\bid\s*([!=]==?\s*(undefined|null)|\?\?)|['"]id['"]\s+in\b/

const isFunction = ({ type }: AnyNode): boolean => type.includes('Function')
const opensScope = (node: AnyNode): boolean => isFunction(node) || /^(Block|For|Switch|Class|Catch)/.test(node.type)
const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name]
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn)
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part))
    case 'RestElement':
      return namesIn(pattern.argument)
    case 'AssignmentPattern':
      return namesIn(pattern.left)
    default:
      return []
  }
}

function outlineOf(program: Program, code: string, file: string): Outline {
  const variables = ['exports', 'require'].map((name) => ({ name, line: 0, constant: false }))
  const open = new Set<string>()
  const enclosed = new Set<string>()
  let mayHide = false

  fullAncestor(program, (node, _state, path) => {
    const parents = path.slice(0, path.indexOf(node))
    const nested = parents.some(opensScope)
    if ('async' in node && node.async) throw problemAt('algorithm-async', file, lineOf(node))
    if ('generator' in node && node.generator) throw problemAt('algorithm-async', file, lineOf(node))
    if (node.type === 'Super' || node.type.startsWith('Class')) mayHide = true

    if (isFunction(node)) {
      const parent = parents[parents.length - 1]
      const { start } = parent.type === 'Property' && (parent.method || parent.kind !== 'init') ? parent : node
      ;(nested ? enclosed : open).add(code.slice(start, node.end))
    }
    if (node.type === 'VariableDeclaration' && (node.kind === 'var' ? !parents.some(isFunction) : !nested))
      for (const declared of node.declarations)
        for (const name of namesIn(declared.id))
          variables.push({ name, line: lineOf(declared), constant: node.kind === 'const' })
    if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id && !nested)
      variables.push({ name: node.id.name, line: lineOf(node), constant: false })
  })
  return {
    variables,
    openFunctions: [...open].filter((text) => !enclosed.has(text)),
    mayHide,
    expectsNoId: idTest.test(code),
  }
}

function loopsOf(program: Program): Loop[] {
  const loops: Loop[] = []
  full(program, (node) => {
    if (/^(For|While|DoWhile)/.test(node.type)) loops.push({ first: lineOf(node), last: node.loc?.end.line ?? 0 })
  })
  return loops
}

function read(file: string, source: string): { code: string; program: Program } {
  try {
    const { code } = transform(source.replace(/\r\n?/g, '\n').replace(/^#!.*/, ''), {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    })
    return { code, program: parse(code, { ecmaVersion: 2025, locations: true }) }
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } }
    throw problemAt('algorithm-syntax', file, loc?.line, { detail: message.replace(/\.?\s*\(\d+:\d+\)$/, '') })
  }
}

/** A file as the text of one JavaScript function, with every line where it was. Nothing is run. */
export function compile(file: string, source: string): { code: string; outline: Outline; loops: Loop[] } {
  const { code, program } = read(file, source)
  const outline = outlineOf(program, code, file)
  const names = outline.variables.map(({ name }) => name)
  return { code: `(exports, require) => {${code}\n;return () => [${names.join()}]}`, outline, loops: loopsOf(program) }
}
