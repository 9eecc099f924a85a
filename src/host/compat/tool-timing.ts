// Until when a tool can be registered and still be in a step's request.
import type { Context } from '@deepseek-ai/cordis'
import type { AssembleContext, PromptAssembly } from '@deepseek-ai/dsh-system-prompt'

/** Later hosts fix a step's tools before they assemble its prompt, and then show listeners no tools. */
export const collectsTools = (assembly: PromptAssembly): boolean => 'tools' in assembly

/** Finds that out before any step, from an assembly that is for no agent. */
export async function fixesToolsEarly(ctx: Context): Promise<boolean> {
  const probe: AssembleContext = {}
  let isEarly = false
  const stop = ctx.on('system-prompt/assemble', (assembly, context, next) => {
    if (context === probe) isEarly = !collectsTools(assembly)
    return next()
  })
  try {
    await ctx.get('systemPrompt')?.assemble(probe)
    return isEarly
  } catch {
    // Some plugin cannot do without an agent. Being early works on every host.
    return true
  } finally {
    stop()
  }
}
