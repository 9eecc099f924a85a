import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import * as v from 'valibot'
import { message, WordedError } from '../../../messages/index.ts'
import { promptTexts, withPromptTexts } from '../../compat/sections.ts'
import { SECTION } from '../delivery/prompt-section.ts'
import type { HookRunner } from './runner.ts'

/** Holds what the hooks wrote. It also marks an assembly as done, because one can be made inside another. */
const OUTPUT = { name: `${SECTION}:hooks`, variable: 'agents_rules_hooks' }

const Sections = v.array(v.string())

/** Lets hooks change the system prompt, which they see as plain text, with its variables filled in. */
export async function transformSystem(
  assembly: PromptAssembly,
  runners: HookRunner[],
  agent: Agent,
  signal?: AbortSignal,
): Promise<PromptAssembly> {
  if (OUTPUT.variable in assembly.variables) return assembly
  let system = promptTexts(assembly)
  for (const runner of runners) {
    // Each works on a copy, so that one that fails half-way changes nothing.
    const input = { system: [...system] }
    function check(): void {
      if (!v.is(Sections, input.system)) throw new WordedError(message('systemSpoilt'))
    }
    if (await runner.call('system.transform', agent, () => input, { signal, check }))
      system = [...input.system]
  }
  return withPromptTexts(assembly, system, OUTPUT)
}
