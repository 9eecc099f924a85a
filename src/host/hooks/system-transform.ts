import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import * as v from 'valibot'
import { SECTION } from '../prompt-section.ts'
import type { HookRunner } from './runner.ts'

/** Set on an assembly that has been through the hooks, because one assembly can be made inside another. */
const DONE = 'agents_rules_transformed'

const Sections = v.array(v.string())

/** Lets hooks change the system prompt, which they see as plain text, with its variables filled in. */
export async function transformSystem(
  assembly: PromptAssembly,
  runners: HookRunner[],
  agent: Agent,
  signal?: AbortSignal,
): Promise<PromptAssembly> {
  if (DONE in assembly.variables) return assembly
  const fill = (template: string) =>
    template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => assembly.variables[name] ?? whole)
  const original = new Map(assembly.sections.map((section) => [fill(section.text), section]))
  let system = [...original.keys()].filter(Boolean)
  for (const runner of runners) {
    // Each works on a copy, so that one that fails half-way changes nothing.
    const input = { system: [...system] }
    const endedWell = await runner.call(
      'system.transform',
      agent,
      async (hook, ctx) => {
        await hook.onSystemTransform?.(ctx, input)
        if (!v.is(Sections, input.system)) throw new TypeError('system must stay a list of strings')
      },
      signal,
    )
    if (endedWell) system = [...input.system]
  }

  const variables: PromptAssembly['variables'] = { ...assembly.variables, [DONE]: '' }
  const sections = system.map((text, index) => {
    // As a variable's value, a hook's `{{ }}` stays text.
    variables[`agents_rules_hook_${index}`] = text
    return original.get(text) ?? { name: `${SECTION}:hook-${index}`, text: `{{agents_rules_hook_${index}}}` }
  })
  return { ...assembly, sections, variables }
}
