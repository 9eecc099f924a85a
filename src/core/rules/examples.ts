import { message } from '../../messages/index.ts'
import type { Report } from '../problem.ts'
import type { Header } from '../header/header.ts'
import { textOf, type Value } from '../header/value.ts'
import { SOURCES } from '../events/event.ts'
import type { Example, Step } from './rule.ts'

const EXAMPLE_KEYS = ['text', 'path', 'tool', 'source', 'was']

const textsByKey = (value: Value): Record<string, string> =>
  Object.fromEntries(
    value.type === 'mapping' ? value.fields.map((field) => [field.key, textOf(field.value)]) : [],
  )

/** Each kind of step is named by its first key, and may have the others. */
const STEP_KEYS = [['change', 'text', 'was'], ['run', 'fails', 'output'], ['read', 'text'], ['say']]

function readStep(value: Value): Step | undefined {
  const given = textsByKey(value)
  const keys = STEP_KEYS.find(([name = '']) => name in given)
  if (!keys || !Object.keys(given).every((key) => keys.includes(key))) return undefined
  const { change, text, was, run, fails = 'false', output, read, say = '' } = given
  if (run !== undefined)
    return /^(?:true|false)$/.test(fails) ? { run, fails: fails === 'true', output } : undefined
  return change !== undefined ? { change, text, was } : read !== undefined ? { read, text } : { say }
}

function readSteps(list: Value, start: Example, report: Report): Example[] {
  const steps = list.type === 'list' ? list.items.map(readStep) : [undefined]
  if (steps.every((step) => step !== undefined)) return [{ ...start, steps }]
  report('error', start.line, message('brokenSteps'))
  return []
}

function readExample(value: Value, mustFire: boolean, report: Report): Example[] {
  const { line } = value
  const { text, path, tool, source: named, was, by, branch, ...others } = textsByKey(value)
  const [first, second] = value.type === 'mapping' ? value.fields.filter(({ key }) => key !== 'branch') : []
  if (first?.key === 'steps' && !second)
    return readSteps(first.value, { mustFire, line, text: '', branch }, report)
  // An unquoted `x: any` is a mapping to YAML.
  if (value.type !== 'mapping' || !value.fields.some(({ key }) => EXAMPLE_KEYS.includes(key))) {
    return [{ mustFire, line, text: textOf(value) }]
  }
  const source = SOURCES.find((known) => known === named)
  if (text !== undefined && named === source && Object.keys(others).length === 0)
    return [{ mustFire, line, text, was, path, tool, source, by, branch }]
  report('error', line, message('brokenExample', message('list', [...SOURCES])))
  return []
}

export function readExamples(header: Header): Example[] {
  const refuse = (line: number) => {
    header.report('error', line, message('brokenExamples'))
    return []
  }
  return header.all('examples').flatMap((examples) => {
    if (examples.type !== 'mapping') return refuse(examples.line)
    return examples.fields.flatMap(({ key, line, value }) => {
      if (!/^(?:in)?valid$/i.test(key)) return refuse(line)
      const items = value.type === 'list' ? value.items : value.raw === '' ? [] : [value]
      return items.flatMap((item) => readExample(item, /^in/i.test(key), header.report))
    })
  })
}
