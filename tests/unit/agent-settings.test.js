import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkShape, withOurHooks, withoutOurHooks } from '../../src/cli/agents/edit.ts'
import { AGENT_NAMES } from '../../src/core/agents/hooked.ts'
import {
  handlersFor,
  handlersIn,
  ourHooksIn,
  settingsFilesOf,
  settingsIn,
} from '../../src/core/agents/settings.ts'

const THEIRS = { type: 'command', command: 'dsh-agents-rules scan --changed # a, // b' }
const old = (agent) => ({ type: 'command', command: `dsh-agents-rules hook ${agent}` })
const installed = (text, agent = 'codex') => withOurHooks(text, agent, 'project')
const others = (text) => handlersIn(settingsIn(text)).filter(({ agent }) => !agent)

function oursIn(text) {
  const byEvent = {}
  for (const { agent, event, matcher, handler } of handlersIn(settingsIn(text)))
    if (agent) (byEvent[event] ??= []).push(matcher ? { matcher } : handler)
  return byEvent
}

/** Settings as people save them. `handler` makes the hooks that are already there. */
function saved(handler) {
  const group = fc.record(
    { matcher: fc.constant('Bash'), hooks: fc.array(handler, { maxLength: 3 }) },
    { requiredKeys: ['hooks'] },
  )
  const hooks = fc.dictionary(
    fc.constantFrom('Stop', 'SessionStart', 'SessionEnd'),
    fc.array(group, { maxLength: 2 }),
  )
  return fc
    .record({
      settings: fc.record({ model: fc.constant('é'), hooks, z: fc.constant([]) }, { requiredKeys: [] }),
      indent: fc.constantFrom('', '  ', '    ', '\t'),
      gaps: fc.array(fc.constantFrom('', '', '', '', ' ', '\n', '\n\n', ' // a, "b" \n', '/* ], */')),
      lineEnd: fc.constantFrom('\n', '\r\n'),
      start: fc.constantFrom('', '\uFEFF', '// mine\n'),
      end: fc.constantFrom('', '\n', '\n\n'),
    })
    .map(({ settings, indent, gaps, lineEnd, start, end }) => {
      let count = 0
      const body = JSON.stringify(settings, null, indent).replace(
        /"(?:[^"\\]|\\.)*"|[[\]{},]/g,
        (token) => token + (gaps[count++ % gaps.length] ?? ''),
      )
      return (start + body + end).replaceAll('\n', lineEnd)
    })
}

describe('editing a settings file', () => {
  const agents = fc.constantFrom(...AGENT_NAMES)

  test('twice is once, and uninstall gives the bytes back', () => {
    const texts = fc.oneof(
      { arbitrary: saved(fc.constant(THEIRS)), weight: 9 },
      fc.constantFrom(undefined, '', '\n', '\uFEFF', '{}\n'),
    )
    fc.assert(
      fc.property(texts, agents, (text, agent) => {
        const after = installed(text, agent)
        expect(oursIn(after)).toEqual(handlersFor(agent, 'project'))
        expect(others(after)).toEqual(others(text ?? ''))
        if (text?.includes('\r\n')) expect(after).not.toMatch(/[^\r]\n/)
        expect(installed(after, agent)).toBe(after)
        expect(withoutOurHooks(after, agent)).toBe(text)
      }),
    )
  })

  test("old hooks of ours are brought up to date or removed, and other people's hooks and comments stay", () => {
    const cases = agents.chain((agent) =>
      fc.tuple(fc.constant(agent), saved(fc.constantFrom(THEIRS, old(agent)))),
    )
    const unplaced = (text = '') => others(text).map((placed) => ({ ...placed, at: undefined }))
    fc.assert(
      fc.property(cases, ([agent, text]) => {
        const [after, removed = ''] = [installed(text, agent), withoutOurHooks(text, agent)]
        expect(oursIn(after)).toEqual(handlersFor(agent, 'project'))
        checkShape(removed, 'file')
        expect(oursIn(removed)).toEqual({})
        for (const edited of [after, removed]) {
          expect(unplaced(edited)).toEqual(unplaced(text))
          expect(edited.includes('// mine')).toBe(text.includes('// mine'))
        }
      }),
    )
  })

  test('uninstall gives the bytes back where two empty lists share a line', () => {
    const text = '{"model":"a","hooks":{"Stop"\n:[ ],"SessionStart":[]}}'
    expect(withoutOurHooks(installed(text, 'claude'), 'claude')).toBe(text)
  })

  test('an old hook is replaced where it stands, in a group that it shares', () => {
    const text = JSON.stringify({ hooks: { Stop: [{ hooks: [old('codex'), THEIRS] }] } })
    expect(settingsIn(installed(text)).hooks.Stop).toEqual([
      { hooks: [...handlersFor('codex', 'project').Stop, THEIRS] },
    ])
  })

  test.for([
    ['codex', [{ hooks: [] }, { hooks: [THEIRS] }]],
    ['claude', [{ hooks: [THEIRS] }]],
  ])('in %s, the groups after ours keep their index only if trust depends on that', ([agent, left]) => {
    const text = JSON.stringify({ hooks: { Stop: [{ hooks: [old(agent)] }, { hooks: [THEIRS] }] } })
    expect(JSON.parse(withoutOurHooks(text, agent)).hooks.Stop).toEqual(left)
  })

  test("new lines take the file's indentation, and a comment stays on its line", () => {
    expect(installed('{\n\t"a": 1 // why\n}\n')).toMatch(
      /^\{\n\t"a": 1, \/\/ why\n\t"hooks": \{\n\t\t"SessionStart": \[\n[^]*\n\t\}\n\}\n$/,
    )
    expect(installed('{"a":1}')).not.toContain('\n')
  })
})

describe('ourHooksIn', () => {
  const text = installed(undefined, 'claude')
  function edited(change) {
    const settings = JSON.parse(text)
    change(settings)
    return JSON.stringify(settings)
  }

  test.for([
    ['layout', () => {}],
    ['another setting', (all) => (all.model = 'a')],
    ["someone else's hook", (all) => all.hooks.Stop.unshift({ hooks: [THEIRS] })],
    ['a switch that leaves hooks on', (all) => (all.disableAllHooks = false)],
    ['a matcher for everything', (all) => (all.hooks.PreToolUse[0].matcher = '*')],
    [
      'the order of keys',
      ({ hooks }) => (hooks.Stop[0].hooks[0] = { timeout: 60, ...hooks.Stop[0].hooks[0] }),
    ],
  ])('does not change with %s', ([, change]) => {
    expect(ourHooksIn(edited(change))).toBe(ourHooksIn(text))
  })

  test.for([
    ['an event', (all) => delete all.hooks.Stop],
    ['a matcher', (all) => (all.hooks.PreToolUse[0].matcher = 'Read')],
    ['a field', (all) => (all.hooks.Stop[0].hooks[0].async = true)],
    ['disableAllHooks', (all) => (all.disableAllHooks = true)],
    ["Gemini's switch", (all) => (all.hooksConfig = { enabled: false })],
    ["Gemini's list", (all) => (all.hooksConfig = { disabled: ['dsh-agents-rules'] })],
  ])('changes with %s', ([, change]) => {
    expect(ourHooksIn(edited(change))).not.toBe(ourHooksIn(text))
  })

  test('counts a comment only where it makes the agent drop the file', () => {
    const gemini = installed(undefined, 'gemini')
    expect(ourHooksIn(`// a\n${gemini}`)).toBe(ourHooksIn(gemini))
    expect(ourHooksIn(`// a\n${text}`)).toBe('')
  })

  test.for([
    '',
    'null',
    '[1',
    '{"hooks":{"Stop":[null,{"hooks":[7]}],"a":1}}',
    text.slice(0, -9),
    '[features]\nhooks = true',
    '[a]\nhooks = false',
  ])('is empty for text %#', (junk) => expect(ourHooksIn(junk)).toBe(''))

  test.for([
    '[features] # a\r\nhooks = false # b\r\n',
    'features.codex_hooks=false',
    'features = { a = true, hooks = false }',
    '[hooks.state."/a b/hooks.json:stop:0:0"]\nenabled = false',
  ])('sees the switch in %j', (toml) => expect(ourHooksIn(toml)).not.toBe(''))
})

test("settingsFilesOf follows each agent's variable", () => {
  const env = { CLAUDE_CONFIG_DIR: '/c', CODEX_HOME: '/x', GEMINI_CLI_HOME: '/g' }
  expect(AGENT_NAMES.map((agent) => settingsFilesOf(agent, { root: '/p', home: '/h', env }))).toEqual([
    ['/c/settings.json', '/p/.claude/settings.json', '/p/.claude/settings.local.json'],
    ['/x/hooks.json', '/p/.codex/hooks.json', '/x/config.toml', '/p/.codex/config.toml'],
    ['/g/.gemini/settings.json', '/p/.gemini/settings.json'],
  ])
})
