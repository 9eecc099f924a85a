/** The rule parser and matcher, without the host. See docs/engine.md. */
import { CallWatcher } from './core/match/call-watcher.ts'
import { conditionText, type Finding, isHit, problemOf } from './core/match/finding.ts'
import { projectPath } from './core/globs.ts'
import { Matcher } from './core/match/matcher.ts'
import { channelOf } from './core/match/target.ts'
import { Watcher as TextWatcher, type Watching } from './core/match/watcher.ts'
import type { Problem } from './core/problem.ts'
import { parseRule as parse } from './core/rules/parse.ts'
import type { Rule as ParsedRule } from './core/rules/rule.ts'
import { astParser, checkAst } from './node/ast-grep.ts'

export type { Problem }

/** A parsed rule. Its other fields are not public: pass it on to `compileRules` as it is. */
export type Rule = Readonly<Pick<ParsedRule, 'name' | 'kind' | 'path' | 'body' | 'description'>>

export interface Match {
  /** The rule's name. */
  rule: string
  kind: 'regex' | 'ast' | 'glob'
  /** The condition that holds, as written. A rule object is given as JSON. */
  condition: string
  /** Offsets in the watched text, in UTF-16 code units. Both are 0 for a glob. */
  start: number
  end: number
  /** What matched; for a glob, the path. Absent if the rule has `redact: true`. */
  text?: string
}

export interface Watcher {
  /** The matches that this piece made certain. Each rule matches once for each watcher. */
  push(piece: string): Match[]
  /** The remaining matches, those of AST conditions among them. */
  end(): Promise<Match[]>
  /** The conditions that could not be judged on this text. */
  readonly problems: readonly Problem[]
}

export interface Target {
  source: 'text' | 'thinking' | 'tool'
  /** For the source `tool`. Default: `edit`. */
  tool?: string
  /** The file that the call is about: absolute, or from the root. */
  path?: string
}

export interface CompiledRules {
  /** Watches one block of prose, or one decoded argument of a tool call. */
  watch(target: Target): Watcher
  /** Watches the raw JSON arguments of a tool call, whose keys may come in any order. */
  watchCall(tool: string): Watcher
}

/** Reads the text of one rule file. `path` is the file to name in problems; it defaults to `name`. */
export function parseRule(
  name: string,
  fileText: string,
  options: { path?: string } = {},
): { rule: Rule; problems: Problem[] } {
  return parse(name, fileText, { path: options.path, checkAst })
}

function publish(watching: Watching): Watcher {
  const problems: Problem[] = []
  const matchesOf = (findings: readonly Finding[]) =>
    findings.flatMap((finding): Match[] => {
      if (!isHit(finding)) {
        problems.push(problemOf(finding))
        return []
      }
      const { rule, type, condition, start, end, text } = finding
      return [
        {
          rule: rule.name,
          kind: type as Match['kind'],
          condition: conditionText(condition),
          start,
          end,
          ...(!rule.stream.redact && { text }),
        },
      ]
    })
  return {
    problems,
    push(piece) {
      const findings = watching.push(piece)
      return findings.length === 0 ? [] : matchesOf(findings)
    },
    end: async () => matchesOf(await watching.end()),
  }
}

/** Compiles the stream rules among `rules`. `root` is the project root, by default the working directory. */
export function compileRules(
  rules: readonly Rule[],
  { root = process.cwd() }: { root?: string } = {},
): CompiledRules {
  const matcher = new Matcher(rules as ParsedRule[], { parser: astParser, root })
  return {
    watch: ({ source, tool, path }) =>
      publish(
        new TextWatcher(
          matcher,
          channelOf(source, tool),
          path === undefined ? [] : [projectPath(path, root)],
        ),
      ),
    watchCall: (tool) => publish(new CallWatcher(matcher, tool)),
  }
}
