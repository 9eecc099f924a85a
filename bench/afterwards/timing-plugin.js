// Times all that happens around a tool's own run, and then a plain `git status`, started as the plugin starts git.
export const inject = ['tools', 'subprocess']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.subprocess)
  const { spawn } = prototype
  let [start, inTool, processes] = [0, 0, 0]
  prototype.spawn = function (spec) {
    if (spec.argv[0] === 'git') processes++
    return spawn.call(this, spec)
  }

  let isListening = false
  ctx.on('agent/pre-step', (_step, next) => {
    if (!isListening) listen()
    isListening = true
    return next()
  })

  // By now the plugin's listeners are in place, so these come before and after them.
  function listen() {
    ctx.on(
      'tools/pre-execute',
      (_call, next) => {
        ;[start, processes] = [performance.now(), 0]
        return next()
      },
      { prepend: true },
    )
    ctx.on('tools/execute', async (_call, next) => {
      const begun = performance.now()
      const result = await next()
      inTool = performance.now() - begun
      return result
    })
    ctx.on('tools/post-execute', async (_call, _result, next) => {
      const row = { ours: performance.now() - start - inTool, processes }
      const begun = performance.now()
      const stdio = { stdin: 'ignore', stdout: { maxBytes: 65_536 }, stderr: { maxBytes: 1024 } }
      await ctx.subprocess.spawn({ argv: ['git', 'status'], cwd: process.cwd(), stdio, graceMs: 100 }).done
      console.error(`timing ${JSON.stringify({ ...row, status: performance.now() - begun })}`)
      return next()
    })
  }
}
