import * as v from 'valibot'
import { message, WordedError, wordsOfError } from '../../messages/index.ts'
import type { Config } from '../config.ts'
import { withDeadline } from '../deadline.ts'
import type { Platform } from '../platform.ts'
import { fileError, type Problem } from '../problem.ts'
import { parseRule } from '../rules/parse.ts'
import type { Rule } from '../rules/rule.ts'
import { byteLength } from '../text.ts'
import type { Place } from './places.ts'
import { MAX_FILES } from './walk.ts'

/** Rules that another plugin supplies. Each `text` is a rule file. */
export interface RuleSource {
  name: string
  load(where: {
    cwd: string
    root: string
    signal: AbortSignal
  }): { name: string; text: string }[] | Promise<{ name: string; text: string }[]>
}

const Files = v.pipe(v.array(v.object({ name: v.string(), text: v.string() })), v.maxLength(MAX_FILES))

/** What goes wrong with a source is a problem. It rejects only when `signal` aborts. */
export async function loadSource(
  source: RuleSource,
  place: Place,
  config: Config,
  { parser }: Platform,
  signal?: AbortSignal,
): Promise<{ rules: Rule[]; problems: Problem[] }> {
  const rules: Rule[] = []
  const problems: Problem[] = []
  try {
    const files = await withDeadline((own) => source.load({ ...place, signal: own }), signal)
    if (!v.is(Files, files)) throw new WordedError(message('sourceGaveNoList', MAX_FILES))
    for (const { name, text } of files) {
      const path = `${source.name}:${name}`
      if (byteLength(text) > config.maxFileBytes) {
        const words = message('sourceRuleTooLarge', config.maxFileBytes)
        problems.push(fileError(path, words))
        continue
      }
      const parsed = parseRule(name, text, {
        origin: 'plugin',
        path,
        parser,
        ignoresHeader: config.frontmatter === 'ignore',
      })
      rules.push(parsed.rule)
      problems.push(...parsed.problems)
    }
  } catch (error) {
    signal?.throwIfAborted()
    const words = message('sourceFailed', wordsOfError(error))
    problems.push(fileError(`${source.name}:`, words))
  }
  return { rules, problems }
}
