import { useSyncExternalStore } from 'react'

/** Redraws the views that read a value which is kept outside React. */
export class Notifier {
  private readonly listeners = new Set<() => void>()

  private readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  announce(): void {
    for (const listener of this.listeners) listener()
  }

  use<T>(read: () => T): T {
    return useSyncExternalStore(this.subscribe, read)
  }
}
