import { AGENT_NAMES, type AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import {
  AGENT_SETTINGS,
  handlersFor,
  handlersIn,
  hooksFileOf,
  type Machine,
  type InstallScope,
  settingsFilesOf,
  type Trust,
} from '../../core/agents/settings.ts'
import { reasonOf } from '../../core/problem.ts'
import type { Rule } from '../../core/rules/rule.ts'
import { unjudgedInHooks } from '../../core/rules/unjudged.ts'
import { printable } from '../../core/text.ts'
import { hookSessionsOf } from '../../node/hook-sessions.ts'
import { FINDINGS, print, printJson, style } from '../output.ts'
import { loadRules, openProject, type ProjectOptions } from '../project.ts'
import { askCodex } from './ask-codex.ts'
import { checkShape, withOurHooks } from './edit.ts'
import {
  findOurCommand,
  isOnMachine,
  machineOf,
  mentionsUs,
  obstacles,
  readJsonOrEmpty,
  realPath,
  shown,
  readTextOrEmpty,
} from './machine.ts'

type State = 'current' | 'outdated' | 'custom' | 'incomplete' | 'unreadable'

/**
 * `outdated` hooks are all there but worded otherwise, and may well work. So are `custom` ones, in a file that
 * `install` does not write.
 */
function stateOf(
  agent: AgentName,
  scope: InstallScope,
  file: string,
  machine: Machine,
): { state: State; problem?: string } {
  const [text, name] = [readTextOrEmpty(file), shown(file, machine)]
  try {
    checkShape(text, name)
  } catch (error) {
    return { state: 'unreadable', problem: `${reasonOf(error)}. Mend the file.` }
  }
  if (withOurHooks(text, agent, scope) === text) return { state: 'current' }
  const ours = handlersIn(readJsonOrEmpty(file)).filter((placed) => placed.agent === agent && !placed.matcher)
  const isOurs = file === hooksFileOf(agent, scope, machine)
  const lacking = Object.entries(handlersFor(agent, scope))
    .filter(([event, wanted]) => ours.filter((placed) => placed.event === event).length < wanted.length)
    .map(([event]) => event)
  if (lacking.length === 0) return { state: isOurs ? 'outdated' : 'custom' }
  const remedy = `${isOurs ? 'Run' : 'Take ours out of that file, and run'} ${installing(agent, scope)}.`
  return { state: 'incomplete', problem: `${name} lacks hooks for ${lacking.join(', ')}. ${remedy}` }
}

const installing = (agent: AgentName, scope: InstallScope) =>
  `\`dsh-agents-rules install ${agent}${scope === 'user' ? ' --global' : ''}\``

async function examine(agent: AgentName, machine: Machine, rules: Rule[], lastCall?: Date) {
  const { trust: trustInFiles } = AGENT_SETTINGS[agent]
  const files = settingsFilesOf(agent, machine).filter(
    (file) => file.endsWith('.json') && mentionsUs(agent, file),
  )
  const installed = files.map((file) => {
    const scope: InstallScope = file === hooksFileOf(agent, 'user', machine) ? 'user' : 'project'
    return { file, scope, ...stateOf(agent, scope, file, machine), command: findOurCommand(scope, machine) }
  })
  const readable = installed.filter(({ state }) => state !== 'unreadable')
  const found = isOnMachine(agent, machine)
  let trust: Trust = {}
  // A project's hooks may be there for an agent that only a colleague uses.
  if (found && readable.length > 0)
    trust =
      trustInFiles?.(machine, readJsonOrEmpty, realPath) ??
      (await askCodex(
        readable.map(({ scope }) => scope),
        machine,
      ))
  const problems = [
    ...installed.flatMap(({ problem, command }) => [problem, command.problem]),
    ...(readable.length > 0
      ? obstacles(
          agent,
          readable.map(({ file }) => file),
          machine,
        )
      : []),
    trust.problem,
  ]
  return {
    agent,
    found,
    installed: installed.map(({ file, scope, state, command }) => ({
      path: shown(file, machine),
      scope,
      state,
      command: command.path ?? null,
      version: command.version ?? null,
    })),
    trusted: trust.isTrusted ?? null,
    lastCall: lastCall?.toISOString() ?? null,
    unjudged: rules.flatMap((rule) => {
      const unjudged = unjudgedInHooks(rule)
      return unjudged ? { name: rule.name, ...unjudged } : []
    }),
    askDenied: rules
      .filter(
        (rule) =>
          !HOOKED_AGENTS[agent].canAsk &&
          rule.kind === 'stream' &&
          rule.stream?.action === 'ask' &&
          !unjudgedInHooks(rule)?.isWhole,
      )
      .map(({ name }) => name),
    problems: [...new Set(problems.filter((problem) => problem !== undefined))],
  }
}

function linesOf(report: Awaited<ReturnType<typeof examine>>, machine: Machine): string[] {
  const { agent, found, installed, trusted, lastCall, unjudged, askDenied, problems } = report
  const heading = style.bold(HOOKED_AGENTS[agent].title) + (found ? '' : ' (not found on this machine)')
  const row = (label: string, text: string, paint: (text: string) => string = String) =>
    `  ${paint(label.padEnd(11))}${printable(text)}`
  if (installed.length === 0)
    return [heading, row('Installed', `no. Run ${installing(agent, 'project')} to add our hooks.`)]
  const rules = unjudged.map(
    ({ name, because, isWhole }) => `${name} (${isWhole ? '' : 'only its '}${because})`,
  )
  return [
    heading,
    ...installed.flatMap(({ path, scope, state, command, version }) => [
      row(
        'Installed',
        `${path}, ${state}${state === 'outdated' ? `. Run ${installing(agent, scope)}.` : ''}`,
      ),
      row('Command', command ? `${shown(command, machine)}, version ${version ?? 'unknown'}` : 'not found'),
    ]),
    row('Trusted', trusted === null ? 'unknown' : trusted ? 'yes' : 'no'),
    row('Last call', lastCall ?? 'none on record in this project'),
    ...(rules.length > 0 ? [row('Not judged', rules.join(', '))] : []),
    ...(askDenied.length > 0 ? [row('Cannot ask', `so these deny: ${askDenied.join(', ')}`)] : []),
    ...problems.map((problem) => row('Problem', problem, style.red)),
  ]
}

export async function doctor(options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const machine = machineOf(project)
  const [{ rules }, sessions] = [await loadRules(project), hookSessionsOf(machine.root)]
  const agents = await Promise.all(
    AGENT_NAMES.map((agent) =>
      examine(agent, machine, rules, sessions.find((one) => one.agent === agent)?.lastCall),
    ),
  )
  await (options.json ? printJson({ agents }) : print(agents.flatMap((report) => linesOf(report, machine))))
  if (agents.some(({ problems }) => problems.length > 0)) process.exitCode = FINDINGS
}
