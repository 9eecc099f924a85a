// Our own requests, to models that the user has declared for the host's adapter of other providers.
import { expect } from 'vitest'
import { test } from '../support/e2e.js'
import { fileIn, ruleText, turn, write } from '../support/enforcing.js'

const MODELS = [
  { id: 'lists-none' },
  { id: 'must-think', reasoningEfforts: { high: 'high', low: 'low' } },
  { id: 'may-think', reasoningEfforts: { off: null, high: 'high' } },
]
const THINKING_TOKENS = 3000

/** Thinks first, whatever effort is asked for, and answers only if that leaves it room. */
const afterThinking =
  (text) =>
  ({ body }) =>
    body.max_tokens > THINKING_TOKENS ? { thinking: 'Let me see.', text } : { thinking: 'Let me see.' }

function declaring(box, model) {
  const own = {
    api: 'openai-completions',
    baseURL: box.model.url,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    compat: { supportsDeveloperRole: false, maxTokensField: 'max_tokens' },
    models: MODELS,
  }
  return [
    { id: 'llm-pi-ai', disabled: false, config: { providers: { own } } },
    ...(model ? [{ id: 'agent-default-model', config: { provider: 'own', model } }] : []),
  ]
}

const requestsOf = (box, kind) =>
  box.model.sideRequests
    .filter((request) => request.kind === kind)
    .map(({ body }) => [body.model, body.reasoning_effort])

/** The model says yes to the first write and no to the second. */
async function expectVerdicts(box, options, answer = afterThinking) {
  box.rules({ 'r.md': ruleText({ question: 'Is an error hidden?', scope: 'tool:write', action: 'block' }) })
  const session = await (await box.start(options)).create()
  box.model.scriptAnswers(answer('{"answers":[true]}'), answer('{"answers":[false]}'))
  await turn(box, session, write('a.ts', 'catch {}'), write('b.ts', 'throw e'))
  expect(box.model.requests.at(-1).text).toContain('answered yes to this question')
  expect([fileIn(box, 'a.ts'), fileIn(box, 'b.ts')]).toEqual([undefined, 'throw e'])
  return session
}

async function expectDraft(box, session, answer) {
  const draft = ruleText({ name: 'no-throw', condition: 'throw e', scope: 'tool' })
  box.model.scriptDrafts(answer('Sorry.'), answer(draft))
  expect((await session.command('/omfg do not throw')).text).toMatch(/^Saved .*no-throw/)
}

test('a model that must think is asked a question at its lowest effort, and drafts a rule', async ({
  box,
}) => {
  const session = await expectVerdicts(box, { patch: declaring(box, 'must-think') })
  expect(requestsOf(box, 'judge')).toEqual(Array(2).fill(['must-think', 'low']))
  await expectDraft(box, session, afterThinking)
})

test('a model that lists no effort gets none, and may think in its text', async ({ box }) => {
  const inText = (opening) => (text) => `${opening}First:\n---\nLet me see.\n</think>\n\n${text}`
  const session = await expectVerdicts(box, { patch: declaring(box, 'lists-none') }, inText('<think>'))
  expect(requestsOf(box, 'judge')).toEqual(Array(2).fill(['lists-none', undefined]))
  await expectDraft(box, session, inText(''))
})

test('an answer may follow the closing tag of its thinking on the same line', async ({ box }) => {
  const inText = (text) => `Let me see.</think>${text}`
  const session = await expectVerdicts(box, { patch: declaring(box, 'lists-none') }, inText)
  await expectDraft(box, session, inText)
})

test("a judge of its own gets neither the session's effort nor its limit, and may think when off", async ({
  box,
}) => {
  const config = { judge: { provider: 'own', model: 'may-think' } }
  await expectVerdicts(box, { patch: declaring(box), config })
  expect(requestsOf(box, 'judge')).toEqual(Array(2).fill(['may-think', undefined]))
  const [asked] = box.model.sideRequests.filter(({ kind }) => kind === 'judge')
  expect(asked.body.max_tokens).toBeLessThan(box.model.requests[0].body.max_tokens)
})
