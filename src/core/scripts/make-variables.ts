/** A Makefile's variables. Functions such as `$(shell …)` are never evaluated: they give an unknown text. */
import { UNKNOWN } from './script.ts'

const MAX_NESTING = 16
const ASSIGNMENT = /^(?:(?:export|override|private)\s+)*([^\s:=?+!]+)\s*(:{0,3}|[?+!])=\s*(.*)$/s

/** Replaces each outermost `$x`, `$(name)` and `${name}`. */
export function replaceReferences(text: string, by: (name: string, whole: string) => string): string {
  let [result, end] = ['', 0]
  for (let start; (start = text.indexOf('$', end)) >= 0;) {
    result += text.slice(end, start)
    const open = text[start + 1] ?? ''
    const close = { '(': ')', '{': '}' }[open]
    end = start + 2
    for (let depth = close ? 1 : 0; depth > 0 && end < text.length; end++)
      depth += Number(text[end] === open) - Number(text[end] === close)
    result += by(close ? text.slice(start + 2, end - 1) : open, text.slice(start, end))
  }
  return result + text.slice(end)
}

export class Variables {
  /**
   * A simple variable is expanded when it is set. One from the command line or an `override` yields only to
   * `override`, except that a target's own value comes before an `override` for the whole file.
   */
  private readonly own = new Map<
    string,
    { text: string; isSimple?: boolean; isGiven?: boolean; isFirm?: boolean }
  >()
  readonly spend: (cost: number) => void
  private readonly outer?: Variables

  constructor(spend: (cost: number) => void, outer?: Variables) {
    this.spend = spend
    this.outer = outer
  }

  get(name: string): ReturnType<typeof this.own.get> {
    return this.own.get(name) ?? this.outer?.get(name)
  }

  expand(text: string, depth = 0): string {
    this.spend(text.length)
    return replaceReferences(text, (name) => {
      const value = depth < MAX_NESTING ? this.get(name) : undefined
      return name === '$' ? name : value ? this.expand(value.text, depth + 1) : UNKNOWN
    })
  }

  /** Says whether the line is an assignment. One that may not take effect sets an unknown text. */
  assign(line: string, from: 'file' | 'conditional' | 'command' = 'file'): boolean {
    const [, spelled, sign, written = ''] = ASSIGNMENT.exec(line) ?? []
    if (spelled === undefined) return false
    const name = this.expand(spelled)
    const [old, isFirm] = [this.get(name), from === 'command' || /^(?:export\s+)?override\s/.test(line)]
    if (old && (sign === '?' || (!isFirm && (old.isGiven || this.own.get(name)?.isFirm)))) return true
    const isSimple = sign === '+' ? old?.isSimple : sign?.startsWith(':')
    const known = from === 'conditional' || sign === '!' ? UNKNOWN : written
    const text = isSimple ? this.expand(known).split('$').join('$$') : known
    this.own.set(name, {
      text: sign === '+' && old ? `${old.text} ${text}` : text,
      isSimple,
      isGiven: from === 'command',
      isFirm,
    })
    return true
  }
}

export const isAssignment = (line: string): boolean => ASSIGNMENT.test(line)
