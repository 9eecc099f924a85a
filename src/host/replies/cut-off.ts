interface Cutter<Item> {
  /** To cut the stream off at this item, it promises the one that is to end it instead. */
  look(item: Item): Promise<Item | undefined> | undefined
  /** Called once, however the stream ends. */
  onEnd(): Promise<unknown>
}

const DONE = { done: true, value: undefined } as const

/**
 * Passes a stream on until `look` cuts it off, which closes the source. An async generator would be shorter, but
 * it makes several promises for each item, and on a long reply those cost more than all the matching.
 */
export function cutOff<Item>(
  stream: AsyncIterable<Item>,
  { look, onEnd }: Cutter<Item>,
): AsyncIterableIterator<Item> {
  const source = stream[Symbol.asyncIterator]()
  let isOver = false

  async function close(): Promise<typeof DONE> {
    if (isOver) return DONE
    isOver = true
    try {
      await source.return?.()
    } finally {
      await onEnd()
    }
    return DONE
  }

  function pass(result: IteratorResult<Item>): IteratorResult<Item> | Promise<IteratorResult<Item>> {
    if (result.done) return close()
    return (
      look(result.value)?.then((last) =>
        last === undefined ? result : close().then(() => ({ done: false, value: last })),
      ) ?? result
    )
  }

  async function fail(error: unknown): Promise<never> {
    await close()
    throw error
  }

  return {
    [Symbol.asyncIterator]() {
      return this
    },
    next: () => (isOver ? Promise.resolve(DONE) : source.next().then(pass, fail)),
    return: close,
  }
}
