import { AGENT_NAMES, type AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { isOnlyOurs } from '../../core/agents/launcher.ts'
import {
  AGENT_SETTINGS,
  handlersIn,
  hooksFileOf,
  type Machine,
  type InstallScope,
  settingsFilesOf,
  settingsIn,
} from '../../core/agents/settings.ts'
import { reasonOf } from '../../core/problem.ts'
import { printable } from '../../core/text.ts'
import { note, print } from '../output.ts'
import { openProject, type ProjectOptions } from '../project.ts'
import { withOurHooks, withoutOurHooks } from './edit.ts'
import {
  findOurCommand,
  hasOurHooks,
  isOnMachine,
  machineOf,
  mentionsUs,
  obstacles,
  shown,
  readTextOrEmpty,
} from './machine.ts'
import { isUsersFile, readToEdit, save } from './settings-file.ts'

type Options = ProjectOptions & { global?: boolean }

const placesOfOthers = (text = '') =>
  handlersIn(settingsIn(text))
    .flatMap(({ agent, event, at }) => (agent ? [] : `${event}:${at.join(':')}`))
    .join()

/** Works out every new text before it writes any, so that one refused file leaves all as they were. */
function change(
  agents: AgentName[],
  scope: InstallScope,
  machine: Machine,
  edit: (text: string | undefined, agent: AgentName) => string | undefined,
) {
  const changes = [...new Set(agents)].map((agent) => {
    const file = hooksFileOf(agent, scope, machine)
    try {
      if (scope === 'project' && isUsersFile(agent, machine))
        throw new Error(`${shown(file, machine)} holds your settings for every project, so it takes --global`)
      const before = readToEdit(file, scope, machine)
      const mixed = handlersIn(settingsIn(before ?? '')).find(
        (one) => one.agent === agent && !isOnlyOurs(one.handler.command),
      )
      if (mixed)
        throw new Error(
          `${shown(file, machine)} runs our hook under ${mixed.event} in a command of your own, which would be lost. Take ours out of that command first`,
        )
      return { agent, file, before, after: edit(before, agent) }
    } catch (error) {
      throw new Error(`${reasonOf(error)}. Nothing was changed.`)
    }
  })
  return changes.map(({ agent, file, before, after }) => {
    const [{ title }, { trustsByPosition }] = [HOOKED_AGENTS[agent], AGENT_SETTINGS[agent]]
    if (after !== before) save(file, after, machine)
    if (trustsByPosition && placesOfOthers(before) !== placesOfOthers(after))
      note(`Other hooks shared a group with ours and have moved up. Trust them again in ${title}.`)
    return { agent, title, file, name: shown(file, machine), before, isChanged: after !== before }
  })
}

export async function install(named: AgentName[], options: Options): Promise<void> {
  const machine = machineOf(await openProject(options))
  const scope = options.global ? 'user' : 'project'
  const agents = named.length > 0 ? named : AGENT_NAMES.filter((agent) => isOnMachine(agent, machine))
  if (agents.length === 0)
    throw new Error(
      `found none of ${AGENT_NAMES.join(', ')} on this machine. Name the agents to install for.`,
    )

  const done = change(agents, scope, machine, (text, agent) => withOurHooks(text, agent, scope))
  await print(
    done.map(({ agent, title, name, before = '', isChanged }) => {
      const did = !isChanged ? 'already in' : hasOurHooks(agent, before) ? 'updated in' : 'added to'
      return printable(`${title}: our hooks ${isChanged ? 'were' : 'are'} ${did} ${name}`)
    }),
  )
  const changed = done.filter(({ isChanged }) => isChanged).map(({ name }) => name)
  const left = [
    findOurCommand(scope, machine).problem,
    ...done.flatMap(({ agent, file, isChanged }) => {
      const { always, project } = AGENT_SETTINGS[agent].leftToDo
      return [
        ...obstacles(agent, [file], machine),
        isChanged && always,
        isChanged && scope === 'project' && project,
      ]
    }),
    scope === 'project' &&
      changed.length > 0 &&
      `Commit ${changed.join(', ')}, so that the rules hold in every clone.`,
    'Start a new session, then check with `dsh-agents-rules doctor`.',
  ]
  note('Left to do:')
  for (const step of left) if (step) note(`- ${step}`)
}

export async function uninstall(named: AgentName[], options: Options): Promise<void> {
  const machine = machineOf(await openProject(options))
  const scope = options.global ? 'user' : 'project'
  const holdsOurs = (agent: AgentName) => mentionsUs(agent, hooksFileOf(agent, scope, machine))
  const done = change(
    named.length > 0 ? named : AGENT_NAMES.filter(holdsOurs),
    scope,
    machine,
    withoutOurHooks,
  )
  await print(
    done.map(({ title, name, isChanged }) =>
      printable(`${title}: ${isChanged ? 'our hooks were removed from' : 'no hooks of ours are in'} ${name}`),
    ),
  )
  if (done.length === 0)
    await print([`No hooks of ours are in ${options.global ? 'your' : "the project's"} settings.`])
  for (const agent of named.length > 0 ? named : AGENT_NAMES) {
    const remedies = {
      [hooksFileOf(agent, 'project', machine)]: 'Run uninstall without --global for those.',
      [hooksFileOf(agent, 'user', machine)]: 'Run uninstall --global for those.',
    }
    for (const file of settingsFilesOf(agent, machine).filter((one) =>
      hasOurHooks(agent, readTextOrEmpty(one)),
    ))
      note(`${shown(file, machine)} still has hooks of ours. ${remedies[file] ?? 'Remove those by hand.'}`)
  }
}
