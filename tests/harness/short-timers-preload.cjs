// Lets a test see this plugin give up on something without waiting for the real time limit.
// SHORT_TIMERS maps a limit to its stand-in, both in milliseconds. The host's own timers are left alone.
const timers = require('node:timers/promises')

const OUR_CODE = /dsh-agents-rules[\\/]lib[\\/]/
const { setTimeout: realSetTimeout } = globalThis
const { setTimeout: realSleep } = timers
const realTimeoutSignal = AbortSignal.timeout.bind(AbortSignal)

/** The stand-in for a delay, if it has one and it was this plugin that called `wrapper`. */
function standInFor(delay, wrapper) {
  const standIn = process.env.SHORT_TIMERS && JSON.parse(process.env.SHORT_TIMERS)[delay]
  if (!standIn) return undefined
  const trace = {}
  Error.captureStackTrace(trace, wrapper)
  return OUR_CODE.test(trace.stack.split('\n')[1]) ? standIn : undefined
}

/** Counts only time in which the host has nothing to do, so that a busy machine does not cut sound work short. */
function afterIdling(delay, callback) {
  const start = performance.eventLoopUtilization()
  const timer = realSetTimeout(() => {
    if (performance.eventLoopUtilization(start).idle < delay * 0.9) timer.refresh()
    else callback()
  }, delay)
  return timer
}

globalThis.setTimeout = Object.defineProperties(function shortened(callback, delay, ...args) {
  const standIn = standInFor(delay, shortened)
  return standIn ? afterIdling(standIn, () => callback(...args)) : realSetTimeout(callback, delay, ...args)
}, Object.getOwnPropertyDescriptors(realSetTimeout))

timers.setTimeout = function shortened(delay, ...args) {
  return realSleep(standInFor(delay, shortened) ?? delay, ...args)
}

AbortSignal.timeout = function shortened(delay) {
  const standIn = standInFor(delay, shortened)
  if (!standIn) return realTimeoutSignal(delay)
  const controller = new AbortController()
  afterIdling(standIn, () => controller.abort(new DOMException('It timed out', 'TimeoutError'))).unref()
  return controller.signal
}
