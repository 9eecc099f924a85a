import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { loadSnapshot, type Snapshot } from '../../core/discovery/load.ts'
import { findProjectRoot } from '../../core/discovery/places.ts'
import { loadSource } from '../../core/discovery/rule-source.ts'
import { fileError } from '../../core/problem.ts'
import { type SessionRules, sessionRules } from '../../core/session-rules.ts'
import { NO_SETTINGS } from '../../core/settings/schema.ts'
import { message, WordedError, wordsOfError } from '../../messages/index.ts'
import { startFolderOf } from '../compat/folders.ts'
import { filesOf } from '../files/file-system.ts'
import type { Shared } from '../shared.ts'
import type { AgentState } from './sessions.ts'

/** What a rule's `agents` key is matched against. */
export function namesOf(ctx: Context, agent: Agent): string[] {
  const presets = ctx.get('agentPresets') as
    { composedPreset(agentCtx: Context): string | undefined } | undefined
  const preset = presets?.composedPreset(agent.ctx)
  return [agent.session.header.origin === 'subagent' ? 'sub' : 'main', ...(preset ? [preset] : [])]
}

export function rulesFor(
  ctx: Context,
  { config, platform }: Shared,
  agent: Agent,
  snapshot: Snapshot,
): SessionRules {
  return sessionRules(snapshot, config, platform, namesOf(ctx, agent))
}

async function readFiles(
  ctx: Context,
  { config, platform }: Shared,
  cwd: string,
  signal?: AbortSignal,
): Promise<Snapshot> {
  try {
    const fs = ctx.get('fs')
    if (!fs) throw new WordedError(message('noFileService'))
    const port = filesOf(fs, cwd, cwd, signal)
    const root = await findProjectRoot(port, cwd, config.projectRootMarkers)
    return await loadSnapshot(port, { cwd, root }, config, platform, { signal })
  } catch (error) {
    signal?.throwIfAborted()
    const words = message('noRuleFilesRead', wordsOfError(error))
    const problems = [fileError('.agents/rules', words)]
    return {
      place: { cwd, root: cwd },
      realRoot: cwd,
      settings: NO_SETTINGS,
      rules: [],
      unread: [],
      oversized: [],
      problems,
      failed: true,
    }
  }
}

/** The rules on disk now, and then those of other plugins. It rejects only when `signal` aborts. */
export async function readSnapshot(
  ctx: Context,
  shared: Shared,
  cwd: string,
  signal?: AbortSignal,
): Promise<Snapshot> {
  const files = await readFiles(ctx, shared, cwd, signal)
  const supplied = await Promise.all(
    [...shared.sources.values()].map((source) =>
      loadSource(source, files.place, shared.config, shared.platform, signal),
    ),
  )
  const all = [files, ...supplied]
  return {
    ...files,
    rules: all.flatMap(({ rules }) => rules),
    problems: all.flatMap(({ problems }) => problems),
  }
}

/** The state of the agent that a subagent works for. */
export function parentOf(
  ctx: Context,
  { sessions }: Shared,
  { session: { header } }: Agent,
): AgentState | undefined {
  if (header.origin !== 'subagent' || !header.parentSession) return undefined
  const parent = ctx.get('agents')?.get(header.parentSession)
  return parent && sessions.of(parent)
}

/** The rules that an agent which has not begun is likely to get. A subagent takes over its parent's. */
export async function likelyRules(ctx: Context, shared: Shared, agent: Agent): Promise<SessionRules> {
  const inherited = parentOf(ctx, shared, agent)?.rules?.snapshot
  return rulesFor(ctx, shared, agent, inherited ?? (await readSnapshot(ctx, shared, startFolderOf(agent))))
}
