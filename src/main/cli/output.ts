import type { Problem } from '#shared/problem.ts'
import { cellText, isNumeric, type TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'

export const exitStatus = { ok: 0, negative: 1, badInput: 2 } as const

/** Keeps a server's or a file's text from driving the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd')
}

/** Prints one JSON object, or what `readable` gives, and sets the exit status. */
export function printResult(
  result: object,
  options: { json?: boolean; negative?: boolean },
  readable: () => string,
): void {
  process.stdout.write((options.json ? JSON.stringify(result) : plain(readable())) + '\n')
  process.exitCode = options.negative ? exitStatus.negative : exitStatus.ok
}

export const clearLine = '\r\x1b[K'

/** On a terminal, it takes the place of the live bar, which is then drawn below it. */
export function printNote(text: string): void {
  process.stderr.write((process.stderr.isTTY ? clearLine : '') + plain(text) + '\n')
}

export async function printProblem(problem: Problem): Promise<void> {
  const { english } = await import('#shared/wording.ts')
  printNote(`ringside: ${english.explain(problem)}`)
}

/** Aligned columns. One is set to the right if `right` says so, or if its cells all start with a digit. */
export function formatTable(header: string[], rows: (string | number)[][], right: boolean[] = []): string {
  const body = rows.map((row) => row.map(String))
  const widths = header.map((title, column) =>
    body.reduce((widest, row) => Math.max(widest, row[column].length), title.length),
  )
  const numeric = header.map((_, column) => right[column] || body.every((row) => /^([\d–-]|$)/.test(row[column])))
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => (numeric[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join('  ')
      .trimEnd()
  return [header, ...body].map(line).join('\n')
}

/** Labels and values, one pair a line. */
export function formatFacts(facts: [label: string, value: string | number][]): string {
  const width = Math.max(...facts.map(([label]) => label.length))
  return facts.map(([label, value]) => `${label.padEnd(width)}  ${value}`).join('\n')
}

/** A result's table, as the window and the report show it. */
export function formatTableSpec<Row>({ columns, rows }: TableSpec<Row>, words: Wording): string {
  return formatTable(
    columns.map(({ title }) => title),
    rows.map((row) => columns.map((column) => cellText(column, row, words))),
    columns.map(isNumeric),
  )
}
