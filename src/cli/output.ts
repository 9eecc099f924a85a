import type Colours from 'picocolors'
import { onDemand } from '../core/on-demand.ts'
import { PLAIN, type Style } from '../core/report/style.ts'
import { hex, printable } from '../core/text.ts'

export const FINDINGS = 1
export const WRONG_USAGE = 2

const colours = onDemand<typeof Colours>('picocolors')

export const style: Style =
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    ? colours().createColors(true)
    : PLAIN

/** Waits for a slow reader, so that output never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once('drain', resolve))
}

export const print = (lines: string[]): Promise<void> => write(lines.map((line) => `${line}\n`).join(''))

/** JSON leaves some control characters raw, which a terminal would obey. */
export const json = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007F-\u009F\u2028\u2029\p{Bidi_Control}]/gu,
    (character) => `\\u${hex(character)}`,
  )

export const printJson = (value: unknown): Promise<void> => print([json(value, 2)])

export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`)
}
