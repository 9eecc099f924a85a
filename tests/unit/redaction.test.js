import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { proseEvent } from '../../src/core/events/event.ts'
import { redact, transcriptOf } from '../../src/core/judge/redact.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { CallStream, TextStream } from '../../src/core/judge/streams.ts'
import { reasonToGive } from '../../src/core/render/notices.ts'
import { renderViolations, summarizeViolations } from '../../src/core/render/violations.ts'
import { linesOf } from '../../src/core/report/parts.ts'
import { PLAIN } from '../../src/core/report/style.ts'
import { runTrial, trialJson, trialParts } from '../../src/core/report/trial.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'
import {
  bookOf,
  checkCall,
  sessionOf,
  editing,
  patching,
  ROOT,
  running,
  workspaceWith,
  writing,
} from '../support/judging.js'

const SECRET = 'sk-13579ZQXJ'
const PATH = 'keys/a.ts'
const config = Config['~standard'].validate({}).value

/** Each marks the secret in a file. Only a pattern can find it elsewhere. */
const secretRule = fc.constantFrom(
  { condition: 'sk-\\d+[A-Z]{4}' },
  { condition: 'sk-\\w+', scope: 'tool:write(*.env)' },
  { astCondition: 'login($P)' },
  { astCondition: { kind: 'string', regex: 'sk-\\d' } },
  { condition: 'keys/**' },
  { when: { holdsKey: true } },
  { condition: 'login\\(.*', when: { holdsKey: true } },
)
const plainRule = fc.constantFrom(
  { condition: 'console\\.log\\(.*\\)' },
  { condition: 'console' },
  { condition: '\\d+[A-Z]+' },
  { condition: '(?s)start.*end' },
  { condition: '"(?:content|command|new_string)":.*' },
  { astCondition: 'console.log($A)' },
  { when: { quotesInError: true } },
)
const conditions = new Map([
  ['holdsKey', ({ text }) => text.includes('sk-')],
  ['quotesInError', ({ text }) => Promise.reject(new Error(`Cannot read ${text}`))],
])

const filler = fc.array(fc.constantFrom('start()', 'end()', 'console.log(1)', '// 🚀'), { maxLength: 3 })
const offence = fc.constantFrom(
  `console.log(login('${SECRET}'))`,
  `console.log(1); login('${SECRET}')`,
  `login(\n'${SECRET}')`,
)
const text = fc.tuple(filler, offence, filler).map((parts) => parts.flat().join('\n'))

const CALLS = {
  write: (content) => writing(PATH, content),
  'write, path last': (content) => ({ name: 'write', args: { content, file_path: PATH } }),
  edit: (content) => editing(PATH, 'old()', content),
  patch: (content) => patching(`*** Add File: ${PATH}`, content.replace(/^/gm, '+')),
  shell: running,
  'another tool': (content) => ({ name: 'post', args: { title: 'console', body: [content] } }),
}

/** All that is made from violations: messages, summaries, the question to the user, events, and scan's lines. */
const saidOf = (violations) =>
  [
    ...['interrupt', 'remind', 'deny'].flatMap((response) => [
      renderViolations(response, violations, 65_536),
      summarizeViolations(response, violations),
    ]),
    reasonToGive({ outcome: 'ask', violations }),
    ...violations.flatMap(({ file, quote, failure, excerpt }) => [file, quote, failure, ...excerpt()]),
  ].join('\n')

/** What would be said if the reply were cut off at any hit, or at its end. */
async function saidInStream(book, stream, whole, pieceSize) {
  const [said, findings] = [[], []]
  async function cut(found) {
    if (found.length === 0) return
    findings.push(...found)
    said.push(saidOf(await redact(book, findings, stream.events)), await transcriptOf(book, [stream.events]))
  }
  for (let at = 0; at < whole.length; at += pieceSize) {
    await cut(stream.push(whole.slice(at, at + pieceSize)))
    if (stream.hasNewFile) await cut(await stream.lookAtFile())
  }
  await cut(await stream.end())
  return said.join('\n')
}

test('no text that a redact rule matches is in a message, summary, event or report', async () => {
  const way = fc.constantFrom('prose', ...Object.keys(CALLS))
  let spoken = 0
  await fc.assert(
    fc.asyncProperty(
      secretRule,
      plainRule,
      text,
      way,
      fc.integer({ min: 1, max: 40 }),
      async (secret, plain, content, tool, pieceSize) => {
        fc.pre(
          !['prose', 'shell', 'another tool'].includes(tool) || secret.condition?.startsWith('sk-') === true,
        )
        const book = new Rulebook(bookOf({ ...secret, redact: true }, plain).rules, ROOT, {
          parser,
          conditions,
        })
        const workspace = () => workspaceWith({ [PATH]: 'old()\n' })
        const call = CALLS[tool]?.(content)
        const stream = call
          ? new CallStream(book, call.name, workspace())
          : new TextStream(book, proseEvent('text'))
        const trial = await runTrial(sessionOf(book), { source: 'tool', paths: [PATH], text: content })
        const said = [
          await saidInStream(book, stream, call ? JSON.stringify(call.args) : content, pieceSize),
          call && saidOf(await checkCall(book, workspace(), call)),
          JSON.stringify(trialJson(trial)),
          ...linesOf(trialParts(trial, config, true), PLAIN),
        ].join('\n')
        expect(said).not.toMatch(/13579|ZQXJ/)
        if (said.includes('rule="r1"')) spoken++
      },
    ),
  )
  expect(spoken).toBeGreaterThan(fc.readConfigureGlobal().numRuns / 5)
})
