/** Saves a session's state and loads it again. No trouble with the store ever costs the user a turn. */
import type { StateTrouble } from '../../contract.ts'
import { digestOf } from '../digest.ts'
import type { Context } from './context.ts'
import { recoverablePart } from './recover.ts'
import type { State, Work } from './state.ts'
import { isCopy, withAllRead, withoutTexts, withTexts } from './stored-texts.ts'
import type { Store } from './world.ts'

const STATE_FORMAT = 1
const STATE_FILE = 'state.json'

/** `checksum` is the digest of the state's JSON. A state that passes this check has the shape that we gave it. */
interface StateFile {
  format: number
  checksum: string
  state: State
}

export interface LoadOptions {
  /** The store of the session that this one was forked from. It is read if this session has no state yet. */
  origin?: Store
  /** The agent has made calls before, so the user is told if there is no state. */
  hasWorked?: boolean
}

/** Another session's work as it is stored, without its texts. Nothing if it cannot be used. */
export function storedWork(store: Store): Work | undefined {
  const found = readStateFile(store)
  return typeof found === 'object' ? found.work : undefined
}

function readStateFile(store: Store): State | StateTrouble {
  try {
    if (!store.list().includes(STATE_FILE)) return 'missing'
    const { format, checksum, state } = JSON.parse(store.read(STATE_FILE)) as StateFile
    if (format > STATE_FORMAT) return 'newer'
    return checksum === digestOf(JSON.stringify(state)) ? state : 'torn'
  } catch {
    return 'torn'
  }
}

export class Keeper {
  private readonly context: Context
  /** The store holds a state, which has to be kept up to date even if no rule needs it now. */
  private hasState = false
  /** The store holds a state that could not be loaded, and a newer release may still want it. */
  private holdsUnusable = false
  private hasFailed = false
  private isDue = false
  /** The driver is a new process at each step, and saves once before it exits. */
  isStepwise = false

  constructor(context: Context) {
    this.context = context
  }

  /** Only rules about files, and obligations, can leave something owed. */
  get isNeeded(): boolean {
    const { books, work } = this.context
    return (
      this.hasState ||
      Object.keys(work.files).length > 0 ||
      books.some(({ fileRules, obliging }) => fileRules.length > 0 || obliging.size > 0)
    )
  }

  /** Writes nothing, so a session that is only looked at leaves the store as it was. */
  async load({ origin, hasWorked }: LoadOptions): Promise<void> {
    const { store } = this.context.world
    if (!store) return
    const own = await this.read(store)
    this.holdsUnusable = own === 'torn' || own === 'newer'
    const found = own === 'missing' && origin ? await this.read(origin) : own
    this.hasState = typeof found === 'object'
    if (typeof found === 'object') Object.assign(this.context.state, found)
    else if (found !== 'missing' || (hasWorked && this.isNeeded)) this.tell(found, store)
    this.hasState ||= this.holdsUnusable
  }

  /** A watch's picture holds every uncommitted file. Unless `isWhole`, only what a restart can use of it is stored. */
  save({ isWhole = false } = {}): boolean {
    const { context } = this
    const { world, state } = context
    const { store } = world
    this.isDue = false
    if (!store || !(isWhole || (this.isNeeded && !this.isStepwise))) return false
    const watches = state.work.watches.map((watch) => (isWhole ? watch : recoverablePart(context, watch)))
    const { work, copies } = withoutTexts(context, { ...state.work, watches }, this.isStepwise)
    const json = JSON.stringify({ ...state, work })
    try {
      if (this.holdsUnusable && store.list().length > 0) store.setAside()
      this.holdsUnusable = false
      const names = new Set(store.list())
      for (const [name, text] of copies) if (text !== undefined && !names.has(name)) store.write(name, text)
      store.write(STATE_FILE, `{"format":${STATE_FORMAT},"checksum":"${digestOf(json)}","state":${json}}`)
      for (const name of names) if (isCopy(name) && !copies.has(name)) store.remove(name)
      return true
    } catch {
      if (!this.hasFailed) this.tell('unwritable', store)
      this.hasFailed = true
      return false
    }
  }

  /** Saves once the caller's work is done, unless another save comes first. */
  saveSoon(): void {
    this.isDue = true
    setImmediate(() => this.isDue && this.save())
  }

  private async read(store: Store): Promise<State | StateTrouble> {
    const state = readStateFile(store)
    if (typeof state !== 'object') return state
    try {
      const work = await withTexts(this.context, state.work, store)
      // A fork's copies have to reach its own store, and the session that it came from may remove them meanwhile.
      return { ...state, work: store === this.context.world.store ? work : withAllRead(work) }
    } catch {
      return 'torn'
    }
  }

  private tell(trouble: StateTrouble, { place }: Store): void {
    this.context.tell({ outcome: 'note', topic: 'state', trouble, place })
  }
}
