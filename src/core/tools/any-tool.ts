import { type Act, type Arguments, stringOf, type Tool } from './tool.ts'

/**
 * Every string in a value, in order. This is a loop and no recursion, since arguments can nest deeper than the stack.
 */
export function stringsIn(value: unknown): string[] {
  const strings: string[] = []
  for (const left = [value]; left.length > 0;) {
    const next = left.pop()
    if (typeof next === 'string') strings.push(next)
    else if (typeof next === 'object' && next)
      for (const part of Object.values(next).reverse()) left.push(part)
  }
  return strings
}

/** Tools of which we know only the name: each string in a call is judged on its own. */
export const anyTool = (name: RegExp, spared?: Act['spared']): Tool => ({
  name,
  acts(args) {
    const act: Act = { type: 'argument', scopes: [], spared, path: stringOf(args.file_path ?? args.path) }
    const texts = stringsIn(args)
    return texts.length > 0 ? texts.map((text) => ({ ...act, text })) : [act]
  },
  sample: (text, file_path) => ({ file_path, text }),
})

/** For a file tool of someone else's: the strings that are no part of its change are judged as any tool's are. */
export function otherStrings(args: Arguments, path: string | undefined, changeKeys: RegExp): Act[] {
  return Object.entries(args).flatMap(([key, value]) => {
    const spared = /^(?:path|file_path|source|destination)$/.test(key) ? 'unless-secret' : undefined
    return stringsIn(changeKeys.test(key) ? [] : value).map((text) => ({
      type: 'argument',
      scopes: [],
      spared,
      path,
      text,
    }))
  })
}

export const readOnlyTool = (name: RegExp, spared?: Act['spared']): Tool => ({
  ...anyTool(name, spared),
  isReadOnly: true,
})
