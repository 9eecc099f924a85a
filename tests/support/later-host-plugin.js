// Makes a real host assemble prompts as the source of dsh 0.2.3 does:
// - A step's tools are fixed before any listener runs, and listeners are not shown them.
// - Sections are sorted by `order`, which each must have, and their names must differ.
// - A section that a session has been sent stays in force until it is sent with other text.
export const inject = ['systemPrompt']

export function apply(ctx) {
  const inForce = new WeakMap()

  function admit(agent, { sections, variables }) {
    if (new Set(sections.map(({ name }) => name)).size < sections.length)
      throw new Error('Two sections have one name')
    if (!inForce.has(agent)) inForce.set(agent, new Map())
    const held = inForce.get(agent)
    for (const { name, order, text, interpolate } of sections) {
      if (!Number.isFinite(order)) throw new Error(`The section ${name} has no order`)
      const filled = interpolate === false ? text : text.replace(/\{\{(\w+)\}\}/g, (_, key) => variables[key])
      held.set(name, { name, order, text: filled })
    }
    const sorted = [...held.values()].sort((a, b) => a.order - b.order || a.name.localeCompare(b.name))
    return {
      sections: sorted.map(({ name }, index) => ({ name, text: `{{held_${index}}}` })),
      variables: { ...variables, ...Object.fromEntries(sorted.map(({ text }, n) => [`held_${n}`, text])) },
    }
  }

  async function assemble(assembly, { agent }, next) {
    const { tools } = assembly
    delete assembly.tools
    assembly.sections = assembly.sections.map((section, index) => ({ ...section, order: index * 100 }))
    const result = await next()
    return { ...result, ...(agent && admit(agent, result)), tools }
  }

  // Added last and prepended, so that it is around every other listener.
  void ctx
    .get('loader')
    .await()
    .then(() => ctx.on('system-prompt/assemble', assemble, { prepend: true }))
}
