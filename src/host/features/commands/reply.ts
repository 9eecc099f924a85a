/** Runs a command, and makes its reply: the English that the host stores, and the parts that the page draws. */
import type { ReportPart } from '../../../contract.ts'
import { reasonOf } from '../../../core/problem.ts'
import { linesOf, paragraph } from '../../../core/report/parts.ts'
import { PLAIN } from '../../../core/report/style.ts'
import { wordsOfError } from '../../../messages/index.ts'

const englishOf = (parts: ReportPart[]): string => linesOf(parts, PLAIN).join('\n').trim()

/** An error whose reply is more than a paragraph. */
export class Refusal extends Error {
  readonly parts: ReportPart[]

  constructor(parts: ReportPart[], options?: ErrorOptions) {
    super(englishOf(parts), options)
    this.parts = parts
  }
}

const FITS_IN_A_ROW = 60

/** A page without our part clips a reply to its row, and can expand it only if it has a line break. */
const openable = (text: string): string =>
  (text.length <= FITS_IN_A_ROW || text.includes('\n') ? text : `${text}\n`).toWellFormed()

export async function replyOf(
  run: () => Promise<ReportPart[]>,
): Promise<{ kind: 'success' | 'error'; text: string; parts: ReportPart[] }> {
  try {
    const parts = await run()
    return { kind: 'success', text: openable(englishOf(parts)), parts }
  } catch (error) {
    const parts = error instanceof Refusal ? error.parts : [paragraph(wordsOfError(error))]
    return { kind: 'error', text: openable(reasonOf(error)), parts }
  }
}
