/** The option `-r`, which tries one rule in place of all others. */
import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { Snapshot } from '../core/discovery/load.ts'
import { packagesAmong } from '../core/discovery/places.ts'
import { projectPath } from '../core/globs.ts'
import { Rulebook } from '../core/judge/rulebook.ts'
import { nearMiss } from '../core/near-miss.ts'
import { type Problem, reportTo } from '../core/problem.ts'
import { isForAgent } from '../core/rules/agents.ts'
import { decodeRuleFile } from '../core/rules/decode.ts'
import { parseRule } from '../core/rules/parse.ts'
import { asChosen, isEnforcedRule, RULE_EXTENSION } from '../core/rules/rule.ts'
import { type SessionRules, sessionRules } from '../core/session-rules.ts'
import { NO_SETTINGS } from '../core/settings/schema.ts'
import type { Project } from './project.ts'
import { readNamed } from './read-file.ts'

function snapshotOfFile({ place, platform }: Project, ruleFile: string): Snapshot {
  const file = resolve(place.cwd, ruleFile)
  const path = projectPath(file, place.root)
  const problems: Problem[] = []
  const text = decodeRuleFile(readNamed(file), reportTo(problems, path)) ?? ''
  const parsed = parseRule(basename(file).replace(RULE_EXTENSION, ''), text, {
    path,
    parser: platform.parser,
  })
  if (!parsed.rule.stream)
    throw new Error(
      `${path} is no enforced rule: its header has no condition. ${problems[0]?.message ?? parsed.problems[0]?.message ?? ''}`.trim(),
    )
  const rules = [
    {
      ...parsed.rule,
      file: realpathSync.native(file),
      inPackage: packagesAmong([path]).map((folder) => ({ folder, isHome: false }))[0],
    },
  ]
  return {
    place,
    realRoot: realpathSync.native(place.root),
    settings: NO_SETTINGS,
    rules,
    unread: [],
    oversized: [],
    problems: [...problems, ...parsed.problems],
  }
}

export function isFileIn({ place }: Project, given: string): boolean {
  const path = resolve(place.cwd, given)
  return existsSync(path) && !statSync(path).isDirectory()
}

/** The file's rule as its header has it, whatever the settings say. */
function ruleOfFile(project: Project, all: SessionRules, ruleFile: string): SessionRules {
  const { config, platform } = project
  const alone = {
    ...config,
    rules: {},
    ttsr: { ...config.ttsr, enabled: true, builtinRules: false, disabledRules: [] },
  }
  return sessionRules(snapshotOfFile(project, ruleFile), alone, platform, all.surroundings.agentNames)
}

/** The rules of this name, with the action that the settings give them. */
function rulesOfName(all: SessionRules, name: string): SessionRules {
  const withConditions = all.rules.filter(({ stream }) => stream)
  const rules = withConditions.filter((rule) => rule.name === name)
  if (rules.length > 0) return { ...all, rules }
  const plain = all.rules.find((rule) => rule.name === name)
  if (plain) throw new Error(`${plain.path} is no enforced rule: its header has no condition.`)
  const meant = nearMiss(
    name,
    withConditions.map((rule) => rule.name),
  )
  throw new Error(
    `there is no file or rule ${name}. ${meant ? `Did you mean ${meant}?` : '`list` shows the rules.'}`,
  )
}

/**
 * `-r` takes a file or, where there is none, a rule's name, and turns that rule on for the agents that it is for.
 * `rules` then has nothing else, but `book` also keeps the rules that say what is secret.
 */
export function withOnlyRule(project: Project, all: SessionRules, given: string): SessionRules {
  const tried = isFileIn(project, given) ? ruleOfFile(project, all, given) : rulesOfName(all, given)
  const { agentNames } = all.surroundings
  const rules = tried.rules.map((rule) =>
    rule.kind === 'stream' || (agentNames && !isForAgent(rule, agentNames)) ? rule : asChosen(rule),
  )
  const book = new Rulebook(
    [...new Set([...rules, ...all.book.secretRules])],
    all.book.root,
    project.platform,
  )
  const problems = [
    ...tried.snapshot.problems.filter(({ path }) => rules.some((rule) => rule.path === path)),
    ...rules.filter(isEnforcedRule).flatMap((rule) => book.obstaclesTo(rule)),
  ]
  return { ...tried, rules, book, problems }
}
