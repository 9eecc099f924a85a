/** A rule that `agents` limits to a name which no agent has is never given or enforced. */
import { readFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { expandHome } from '../core/discovery/places.ts'
import type { PlainProblem } from '../core/problem.ts'
import { isProductName, matchesAnyOf } from '../core/rules/agents.ts'
import type { Rule } from '../core/rules/rule.ts'
import type { Project } from './project.ts'

/** Ours, then the presets and subagents that come with dsh, Claude Code, Codex and Gemini CLI. */
const SHIPPED = [
  'main sub',
  'standard code ptc minimal cordis',
  'general-purpose explore plan fork statusline-setup claude-code-guide',
  'default explorer worker',
  'generalist codebase_investigator cli_help browser_agent',
].flatMap((names) => names.split(' '))

const NAME = /^name\s*[:=]\s*["']?([\w.-]+)|^\[agents\.["']?([\w-]+)/gm

async function definedNames({ place: { root }, platform: { home } }: Project): Promise<string[]> {
  const { globby } = await import('globby')
  const { DSH_HOME, CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env
  const folders = [
    ...['.claude', '.codex', '.gemini'].map((name) => join(root, name)),
    CLAUDE_CONFIG_DIR || join(home, '.claude'),
    CODEX_HOME || join(home, '.codex'),
    join(GEMINI_CLI_HOME || home, '.gemini'),
  ]
  const cwd = join(expandHome(DSH_HOME || '~/.dsh', home), '.agent-presets')
  const names = await globby('*', { cwd, onlyDirectories: true, suppressErrors: true })
  for (const folder of folders) {
    const options = { cwd: folder, absolute: true, suppressErrors: true }
    for (const file of await globby(['agents/**/*.{md,toml}', 'config.toml'], options))
      names.push(parse(file).name, ...namesIn(file))
  }
  return names
}

function namesIn(file: string): string[] {
  try {
    return Array.from(readFileSync(file, 'utf8').matchAll(NAME), ([, name, table]) => name ?? table ?? '')
  } catch {
    return []
  }
}

/** A global rule may be for another project's agent, and a name with a colon is a plugin's. */
export async function unknownAgents(project: Project, rules: Rule[]): Promise<PlainProblem[]> {
  const doubtful = rules
    .filter(({ origin, kind }) => origin === 'project' && kind !== 'disabled')
    .flatMap((rule) => rule.agents.map((name) => ({ rule, name })))
    .filter(({ name }) => !/^!|:/.test(name) && !isProductName(name) && !matchesAnyOf(name, SHIPPED))
  const defined = doubtful.length > 0 ? await definedNames(project) : []
  return doubtful
    .filter(({ name }) => !matchesAnyOf(name, defined))
    .map(({ rule: { path, agentsLine: line = 1 }, name }) => ({
      severity: 'warning',
      path,
      line,
      message: `No preset or subagent named ${name} was found, and the rule does nothing for an agent of another name. For every subagent, write sub.`,
    }))
}
