import { expect, test } from 'vitest'
import { cutOff } from '../../src/host/replies/cut-off.ts'

test.for([
  ['it runs out', {}, [1, 2, 3, 'closed', 'ended']],
  ['it is cut off', { cutsAt: 2 }, [1, 'closed', 'ended', 'last']],
  ['the reader stops', { stopsAt: 2 }, [1, 2, 'closed', 'ended']],
  ['the source fails', { failsAt: 2 }, [1, 'closed', 'ended', 'Broken']],
])('a stream is closed and ended once when %s', async ([, { cutsAt, stopsAt, failsAt }, expected]) => {
  const seen = []
  async function* source() {
    try {
      for (const item of [1, 2, 3]) {
        if (item === failsAt) throw new Error('Broken')
        yield item
      }
    } finally {
      seen.push('closed')
    }
  }
  const stream = cutOff(source(), {
    look: (item) => (item === 3 ? undefined : Promise.resolve(item === cutsAt ? 'last' : undefined)),
    onEnd: async () => seen.push('ended'),
  })
  try {
    for await (const item of stream) {
      seen.push(item)
      if (item === stopsAt) break
    }
  } catch ({ message }) {
    seen.push(message)
  }
  await stream.return()
  expect(seen).toEqual(expected)
})
