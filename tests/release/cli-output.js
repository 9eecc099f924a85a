// Reduces the command line's output to what a program may rely on. Wording is left out, and so is all about the
// built-in rules except their names.

/** Shows that a field still holds text, without holding it to its words. */
const anyText = (value) => (typeof value === 'string' && value !== '' ? '(any text)' : value)

const isOwn = ({ path }) => !path.startsWith('builtin:')

const problemOf = (problem) => ({ ...problem, message: anyText(problem.message) })

function list(stdout) {
  const rows = JSON.parse(stdout)
  return {
    rules: rows.filter(isOwn).map((row) => ({ ...row, problems: row.problems.map(problemOf) })),
    builtinNames: rows.filter(({ origin }) => origin === 'builtin').map(({ name }) => name),
  }
}

const show = (stdout) => ({
  rules: [...stdout.matchAll(/<rule ([^>]*)>(.*?)<\/rule>/gs)].map(([, attributes, body]) => ({
    ...Object.fromEntries([...attributes.matchAll(/(\w+)="([^"]*)"/g)].map((match) => match.slice(1))),
    body: body.trim(),
  })),
  hasListing: stdout.includes('<available_rules>'),
})

function trial(stdout) {
  const output = JSON.parse(stdout)
  return {
    ...output,
    triggered: output.triggered.filter(isOwn),
    notTriggered: output.notTriggered
      .filter(isOwn)
      .map((row) => ({ ...row, reason: row.reason.split(':')[0] })),
  }
}

function check(stdout) {
  const output = JSON.parse(stdout)
  return { ...output, problems: output.problems.map(problemOf) }
}

function sarifRun(run) {
  const { driver } = run.tool
  // An index moves when a built-in rule is added, so it is recorded as the rule that it leads to.
  const results = run.results.map(({ ruleIndex, message, ...result }) => ({
    ...result,
    message: { text: anyText(message.text) },
    ruleAtIndex: driver.rules[ruleIndex],
  }))
  return { ...run, tool: { driver: { name: driver.name, version: anyText(driver.version) } }, results }
}

function sarif(stdout) {
  const log = JSON.parse(stdout)
  return { ...log, runs: log.runs.map(sarifRun) }
}

const github = (stdout) =>
  [...stdout.matchAll(/^::(\w+) (.*?)::(.*)$/gm)].map(([, command, properties, message]) => ({
    command,
    ...Object.fromEntries(properties.split(',').map((property) => property.split('='))),
    message: anyText(message),
  }))

const places = (stdout) => (stdout.match(/^\S+:\d+:\d+/gm) ?? []).map((place) => place.replaceAll('\\', '/'))

const kinds = (stdout) => ({ kinds: [...new Set(list(stdout).rules.map(({ kind }) => kind))] })

/** Where each rule comes from and its kind, without how its header was translated. */
const origins = (stdout) => ({
  rules: list(stdout).rules.map(({ name, path, kind, origin }) => ({ name, path, kind, origin })),
})

/** `protect` and `require` are given in words of ours, and any other condition as it was written. */
export const conditionOf = (text) => (/^(?:protect|require\w*): /.test(text) ? anyText(text) : text)

/** Only the verdict, for a project with so many rules that the reasons would bury it. */
const fired = (stdout) => ({
  triggered: trial(stdout).triggered.map((row) => ({ ...row, conditions: row.conditions.map(conditionOf) })),
})

/** Nothing is promised about the order of rules with equal counts, or about where a deleted file comes. */
const sortedBy = (key, rows) => rows.toSorted((a, b) => (a[key] < b[key] ? -1 : 1))

const byPath = (rows) => sortedBy('path', rows.filter(isOwn))

const quoteOf = (sample) => ({
  ...sample,
  text: anyText(sample.text),
  excerpt: Array.isArray(sample.excerpt) ? '(any list)' : sample.excerpt,
})

const withQuotes = (row) => ({ ...row, samples: row.samples?.map(quoteOf) })

function sortedScan(stdout) {
  const { files, summary } = JSON.parse(stdout)
  return {
    files: sortedBy('filePath', files),
    summary: { ...summary, ...(summary.rules && { rules: byPath(summary.rules).map(withQuotes) }) },
  }
}

const sampleOf = (sample) => ({ ...quoteOf(sample), session: sample.session.split(/[/\\]/).at(-1) })

function replay(stdout) {
  const output = JSON.parse(stdout)
  return {
    ...output,
    rules: byPath(output.rules).map((row) => ({ ...row, samples: row.samples.map(sampleOf) })),
    noisiest: output.rules.find(isOwn)?.name,
  }
}

function stats(stdout) {
  const output = JSON.parse(stdout)
  return { ...output, rules: byPath(output.rules) }
}

/** The time of a hook is that of the recording. */
function hookStats(stdout) {
  const output = stats(stdout)
  return { ...output, rules: output.rules.map((row) => ({ ...row, lastFired: anyText(row.lastFired) })) }
}

function commits(stdout) {
  const output = JSON.parse(stdout)
  const rowOf = (row) => ({ ...withQuotes(row), needs: anyText(row.needs), failure: anyText(row.failure) })
  return { ...output, rules: byPath(output.rules).map(rowOf) }
}

function coverage(stdout) {
  const output = JSON.parse(stdout)
  const instructions = output.instructions.map((row) => ({
    ...row,
    notEnforcing: row.notEnforcing?.map((rule) => ({ ...rule, why: anyText(rule.why) })),
  }))
  return { ...output, instructions }
}

function doctor(stdout) {
  const output = JSON.parse(stdout)
  const agents = output.agents.map((row) => ({
    ...row,
    lastCall: anyText(row.lastCall),
    unjudged: row.unjudged.map((rule) => ({ ...rule, because: anyText(rule.because) })),
    problems: [...new Set(row.problems.map(anyText))],
  }))
  return { ...output, agents }
}

/** A later release may word its hooks anew. It then calls the earlier ones `outdated`, and they still work. */
const hooksFound = (stdout) => ({
  agents: JSON.parse(stdout).agents.map(({ agent, installed }) => ({
    agent,
    installed: installed.map(({ path, scope, state }) => ({
      path,
      scope,
      isWhole: state === 'current' || state === 'outdated',
    })),
  })),
})

/** The project's rules that a text for the model names. */
const rulesIn = (text) =>
  text && [...new Set([...text.matchAll(/\.agents\/rules\/([\w-]+)\.md/g)].map(([, name]) => name))].sort()

/** A hook's reply, without its line for the user. New fields pass, so `verdict` shows that there was no denial. */
function hook(stdout) {
  const { systemMessage: _, reason, hookSpecificOutput: own, ...reply } = JSON.parse(stdout)
  return {
    ...reply,
    verdict: own?.permissionDecision ?? reply.decision ?? 'none',
    reason: rulesIn(reason),
    hookSpecificOutput: own && {
      ...own,
      permissionDecisionReason: rulesIn(own.permissionDecisionReason),
      additionalContext: rulesIn(own.additionalContext),
    },
  }
}

/** Recordings name these readers, so each name must stay. */
export const READERS = {
  list,
  show,
  trial,
  check,
  scan: JSON.parse,
  sarif,
  github,
  places,
  kinds,
  origins,
  fired,
  sortedScan,
  replay,
  stats,
  hookStats,
  commits,
  coverage,
  doctor,
  hooksFound,
  hook,
  prose: anyText,
}
