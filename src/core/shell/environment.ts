/** The variables that a line sets for a command. */

/**
 * The latest change to the variables, which leads to the earlier changes. Commands share the chain, so nothing is
 * copied. A link without a name is the start of a process, which gets only the exported variables.
 */
export interface Environment {
  name?: string
  /** The variable's new value, or `null` after `unset`. Absent if only `isExported` changes. */
  value?: string | null
  isExported?: boolean
  earlier?: Environment
}

export const isShellAssignment = (text: string): boolean => /^[A-Za-z_]\w*=/.test(text)

export function nameAndValue(text: string): [name: string, value?: string] {
  const end = text.indexOf('=')
  return end < 0 ? [text] : [text.slice(0, end), text.slice(end + 1)]
}

/** Adds assignments to the chain. Each text is `NAME=value`, or a bare name, whose variable keeps its value. */
export const withSet = (start: Environment | undefined, texts: string[], isExported?: boolean) =>
  texts.map(nameAndValue).reduce((earlier, [name, value]) => ({ name, value, isExported, earlier }), start)

export const withUnset = (start: Environment | undefined, names: string[]) =>
  names.reduce((earlier, name) => ({ name, value: null, isExported: false, earlier }), start)

export const inNewProcess = (earlier?: Environment): Environment | undefined => earlier && { earlier }

export function exportedValue(environment: Environment | undefined, name: string): string | undefined {
  let [link, value, isExported]: [Environment?, Environment['value']?, boolean?] = [environment]
  for (; link?.name !== undefined; link = link.earlier) {
    if (link.name !== name) continue
    if (value === undefined) value = link.value
    isExported ??= link.isExported
  }
  const inherited = link && exportedValue(link.earlier, name)
  return value !== null && (isExported ?? inherited !== undefined) ? (value ?? inherited) : undefined
}
