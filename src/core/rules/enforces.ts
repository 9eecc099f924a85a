/** `enforces` ties a rule to the written instruction that it stands for. No verdict depends on it. */
import { message } from '../../messages/index.ts'
import { textOf, type Value } from '../header/value.ts'
import type { Report } from '../problem.ts'
import type { Claim } from './rule.ts'

export function readClaims(value: Value, report: Report): Claim[] {
  if (value.type === 'list') return value.items.flatMap((item) => readClaims(item, report))
  const fields = value.type === 'mapping' ? value.fields : []
  const [file, says] = ['file', 'says'].map((name) => {
    const given = fields.find(({ key }) => key === name)?.value
    return given?.type === 'text' ? textOf(given).trim() : ''
  })
  if (file && says && fields.length === 2) return [{ file, says, line: value.line }]
  // Unquoted, a comma starts another key, and a colon makes the whole value invalid.
  const advice = /\bsays:\s+[^\s'"]/.test(value.raw) ? [message('quoteClaim')] : []
  report(
    'warning',
    value.line,
    message('sentences', [message('valueIgnored', 'enforces', message('takesClaims')), ...advice]),
  )
  return []
}
