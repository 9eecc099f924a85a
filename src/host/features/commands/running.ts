/** The commands that are at work. The host's page has no way to stop one, so our part of it asks here. */
const running = new Map<string, AbortController>()

export async function cancellably<T>(
  commandId: string,
  work: (cancelled: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController()
  running.set(commandId, controller)
  try {
    return await work(controller.signal)
  } finally {
    running.delete(commandId)
  }
}

export function cancelCommand(commandId: string): boolean {
  running.get(commandId)?.abort()
  return running.has(commandId)
}
