// Holds the host's first file read for a while, so that a test can cancel in the middle of loading.
import { setTimeout as sleep } from 'node:timers/promises'

export const inject = ['fs']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const { readBytes } = prototype
  prototype.readBytes = async function (...args) {
    prototype.readBytes = readBytes
    console.error('read is held')
    await sleep(2000)
    return readBytes.apply(this, args)
  }
}
