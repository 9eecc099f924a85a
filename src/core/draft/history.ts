import { CallWatcher } from '../match/call-watcher.ts'
import { type Hit, isHit } from '../match/finding.ts'
import type { Matcher } from '../match/matcher.ts'
import { Watcher } from '../match/watcher.ts'

/** One thing that the model produced: the prose of a reply, or a call. */
export type Output = { text: string; thinking: string } | { tool: string; json: string }

export interface Catch {
  hit: Hit
  file?: string
}

/** The first hit in an output, judged as it would have been while it streamed. */
export async function catchIn(matcher: Matcher, output: Output, cwd: string): Promise<Catch | undefined> {
  if ('tool' in output) {
    const call = new CallWatcher(matcher, output.tool, cwd)
    const hit = [...call.push(output.json), ...(await call.end())].find(isHit)
    return hit && { hit, file: call.paths[0] }
  }
  for (const source of ['text', 'thinking'] as const) {
    const watcher = new Watcher(matcher, { source })
    const hit =
      output[source] === ''
        ? undefined
        : [...watcher.push(output[source]), ...(await watcher.end())].find(isHit)
    if (hit) return { hit }
  }
  return undefined
}

/** The text that rules are matched against, under a line that says where it stood. */
export function transcriptOf(matcher: Matcher, output: Output): string {
  if (!('tool' in output)) return output.text && `[text]\n${output.text}`
  const call = new CallWatcher(matcher, output.tool, matcher.root, () => false)
  call.push(output.json)
  return call.transcript
}
