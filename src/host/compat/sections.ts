// Reads and rewrites the sections of a system prompt in a way that means the same on every host.
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'

/** A section, with the fields that only later hosts set. */
type Section = PromptAssembly['sections'][number] & {
  /** A host that sets this sorts by it, and needs it on every section. */
  order?: number
  /** False if the text is not a template. */
  interpolate?: boolean
  /** The text is the host's notice that the section has ended. */
  retire?: boolean
}

function textOf({ text, interpolate, retire }: Section, { variables }: PromptAssembly): string {
  if (retire) return ''
  if (interpolate === false) return text
  return text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => variables[name] ?? whole)
}

/** The prompt as the model would read it: one text for each section that says something. */
export const promptTexts = (assembly: PromptAssembly): string[] =>
  assembly.sections.map((section) => textOf(section, assembly)).filter(Boolean)

/**
 * Makes the prompt read as `texts`. From the first difference on, sections are emptied, and the rest of
 * `texts` goes into one last section, `name`, by way of `variable`.
 *
 * Later hosts keep a section in force until it is sent again with other text. So none is ever left out,
 * and the last one is there even when it is empty.
 */
export function withPromptTexts(
  assembly: PromptAssembly,
  texts: string[],
  { name, variable }: { name: string; variable: string },
): PromptAssembly {
  const rest = texts.filter(Boolean)
  let differs = false
  const sections = assembly.sections.map((section): Section => {
    const text = textOf(section, assembly)
    if (text === '') return section
    differs ||= text !== rest[0]
    if (differs) return { ...section, text: '' }
    rest.shift()
    return section
  })
  const orders = sections.flatMap(({ order }) => order ?? [])
  // As a variable's value, `{{ }}` in the texts stays text.
  sections.push({ name, text: `{{${variable}}}`, order: Math.max(0, ...orders) + 1 })
  return { ...assembly, sections, variables: { ...assembly.variables, [variable]: rest.join('\n\n') } }
}
