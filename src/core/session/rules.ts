import { join } from 'node:path'
import type { Config } from '../config.ts'
import { loadPackage, type Snapshot } from '../discovery/load.ts'
import { foldersOnTheWay } from '../discovery/places.ts'
import type { FileTree } from '../events/files.ts'
import { ruleFileTest } from '../discovery/rule-files.ts'
import { projectPath } from '../globs.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Platform } from '../platform.ts'
import type { Problem } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'
import { type SessionRules, sessionRules, withPackages } from '../session-rules.ts'

export type PackageRules = Pick<Snapshot, 'rules' | 'problems'>

/** The rules that a session enforces. `agent` is what `agents` keys are matched against. */
export interface Rules {
  readonly config: Config
  forAgent(agent: string[]): Pick<SessionRules, 'rules' | 'book' | 'problems'>
  isRuleFile(path: string): boolean
  /** Reads the rules of the packages on the way to these paths, and gives the problems of each newly read package. */
  enter(paths: string[]): Promise<{ folder: string; problems: Problem[] }[]>
}

/** Rules that are the same for every agent, and that no package adds to. */
export const fixedRules = (
  { book, rules = book.rules }: { book: Rulebook; rules?: Rule[] },
  config: Config,
): Rules => ({
  config,
  forAgent: () => ({ rules, book, problems: [] }),
  isRuleFile: () => false,
  enter: async () => [],
})

/** A project's rules as an agent first found them. A package's rules are added when a call first touches it. */
export class FrozenRules implements Rules {
  readonly config: Config
  isRuleFile: (path: string) => boolean
  snapshot: Snapshot
  /** The rules found in each folder that a call has touched, or `null` if the folder is no package. */
  readonly packages: Map<string, PackageRules | null>
  readonly port: () => FileTree | undefined
  private readonly platform: Platform
  private readonly byAgent = new Map<string, SessionRules>()
  private readonly reading = new Map<string, Promise<Problem[]>>()

  constructor(
    snapshot: Snapshot,
    config: Config,
    platform: Platform,
    port: () => FileTree | undefined,
    packages: Iterable<[string, PackageRules | null]> = [],
  ) {
    this.packages = new Map(packages)
    this.snapshot = snapshot
    this.config = config
    this.platform = platform
    this.port = port
    this.isRuleFile = ruleFileTest(snapshot, config, platform)
  }

  forAgent(agent: string[]): SessionRules {
    const { snapshot, config, platform, byAgent } = this
    const rules =
      byAgent.get(agent.join()) ??
      [...this.packages.values()].reduce(
        (soFar: SessionRules, loaded) => (loaded ? withPackages(soFar, loaded, platform) : soFar),
        sessionRules(snapshot, config, platform, agent),
      )
    byAgent.set(agent.join(), rules)
    return rules
  }

  /** The rules that a reload would give: `snapshot`'s, and those that the packages read so far have now. */
  async reread(snapshot: Snapshot): Promise<FrozenRules> {
    const fresh = new FrozenRules(snapshot, this.config, this.platform, this.port, this.packages)
    await Promise.all([...this.packages.keys()].map((folder) => fresh.read(folder)))
    return fresh
  }

  /** Takes up a new snapshot. Without `packages`, the packages that have been read keep their rules. */
  replace(snapshot: Snapshot, packages?: FrozenRules['packages']): void {
    this.snapshot = snapshot
    this.isRuleFile = ruleFileTest(snapshot, this.config, this.platform)
    this.byAgent.clear()
    if (!packages) return
    this.reading.clear()
    this.packages.clear()
    for (const [folder, loaded] of packages) this.packages.set(folder, loaded)
  }

  async enter(paths: string[]): Promise<{ folder: string; problems: Problem[] }[]> {
    const { reading, snapshot } = this
    const home = foldersOnTheWay(projectPath(snapshot.place.cwd, snapshot.place.root))
    const folders = [...new Set(paths.flatMap(foldersOnTheWay))].filter((folder) => !home.includes(folder))
    const unread = this.config.nested
      ? folders.filter((folder) => !reading.has(folder) && !this.packages.has(folder))
      : []
    for (const folder of unread) reading.set(folder, this.read(folder))
    // Another call may have begun to read some of the folders, and the rules in those count for this call too.
    await Promise.all(folders.flatMap((folder) => reading.get(folder) ?? []))
    return Promise.all(
      unread.map(async (folder) => ({ folder, problems: (await reading.get(folder)) ?? [] })),
    )
  }

  private async read(folder: string): Promise<Problem[]> {
    const { snapshot, config, platform, byAgent } = this
    const port = this.port()
    const rulesFolder = join(snapshot.place.root, folder, '.agents', 'rules')
    const loaded =
      port && (await port.inspect(rulesFolder).catch(() => false))
        ? await loadPackage({ port, config, platform }, snapshot, { folder, isHome: false })
        : null
    this.packages.set(folder, loaded)
    if (!loaded) return []
    for (const [agent, rules] of byAgent) byAgent.set(agent, withPackages(rules, loaded, platform))
    return loaded.problems
  }
}
