/** The rule parser and matcher, without the host. See docs/engine.md. */
import { isMatch } from './core/conditions/kind.ts'
import { Workspace } from './core/events/workspace.ts'
import { type Finding, matchedText, problemOf } from './core/judge/finding.ts'
import { firstOfEachRule } from './core/judge/judge.ts'
import { isPlainlyFreeOfSecrets } from './core/judge/redact.ts'
import { Rulebook } from './core/judge/rulebook.ts'
import { CallStream, type OutputStream, TextStream } from './core/judge/streams.ts'
import { plainProblem, type PlainProblem as Problem } from './core/problem.ts'
import { parseRule as parse } from './core/rules/parse.ts'
import type { Rule as ParsedRule } from './core/rules/rule.ts'
import { eventOfSample } from './core/tools/sample.ts'
import { astParser as parser } from './node/ast-grep.ts'

export type { Problem }

/** A parsed rule. Its other fields are not public: pass it on to `compileRules` as it is. */
export type Rule = Readonly<Pick<ParsedRule, 'name' | 'kind' | 'path' | 'body' | 'description'>>

export interface Match {
  /** The rule's name. */
  rule: string
  /** A `command` is given as `regex`, as it has a place in the text, and `protect` as `glob`. */
  kind: 'regex' | 'ast' | 'glob'
  /** The condition that holds, as written. A rule object is given as JSON. */
  condition: string
  /** Offsets in the watched text, in UTF-16 code units. Both are 0 for a glob. */
  start: number
  end: number
  /** What matched; for a glob, the path. Absent if a rule with `redact: true` may match in the same text. */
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
  const { rule, problems } = parse(name, fileText, { path: options.path, parser })
  return { rule, problems: problems.map(plainProblem) }
}

function publish(book: Rulebook, stream: OutputStream): Watcher {
  const problems: Problem[] = []
  const matchesOf = (findings: readonly Finding[]) =>
    firstOfEachRule(findings).flatMap((finding): Match[] => {
      const { rule, condition, event } = finding
      if (!isMatch(finding)) {
        problems.push(plainProblem(problemOf(rule, condition.line, finding.failure)))
        return []
      }
      const { start = 0, end = 0 } = finding.span ?? {}
      const text = finding.span ? matchedText(finding) : event.paths[0]
      const kind = condition.kind === 'ast' ? 'ast' : finding.span ? 'regex' : 'glob'
      return [
        {
          rule: rule.name,
          kind,
          condition: condition.text,
          start,
          end,
          ...(!rule.stream.redact && isPlainlyFreeOfSecrets(book, event) && { text }),
        },
      ]
    })
  return {
    problems,
    push(piece) {
      const hits = stream.push(piece)
      return hits.length === 0 ? [] : matchesOf(hits)
    },
    end: async () => matchesOf(await stream.end()),
  }
}

/** Compiles the enforced rules among `rules`. `root` is the project root, by default the working directory. */
export function compileRules(
  rules: readonly Rule[],
  { root = process.cwd() }: { root?: string } = {},
): CompiledRules {
  const book = new Rulebook(rules as ParsedRule[], root, { parser })
  const workspace = new Workspace(root)
  return {
    watch({ source, tool, path }) {
      const event = eventOfSample({ source, tool, paths: workspace.pathsAsSpelled(path), text: '' })
      return publish(book, new TextStream(book, { ...event, json: undefined }))
    },
    watchCall: (tool) => publish(book, new CallStream(book, tool, workspace)),
  }
}
