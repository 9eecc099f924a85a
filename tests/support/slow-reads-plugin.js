// Holds the host's first file read until `test/release-read`, so that a test can cancel in the middle of loading.
export const inject = ['fs']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const { readBytes } = prototype
  prototype.readBytes = async function (...args) {
    prototype.readBytes = readBytes
    console.error('read is held')
    await new Promise((resolve) => ctx.once('test/release-read', resolve))
    return readBytes.apply(this, args)
  }
}
