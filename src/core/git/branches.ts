/**
 * The branch that each command of a line runs on. The line has yet to run, so each `git switch` in it is followed,
 * and is taken to succeed unless git is sure to refuse the name.
 */
import { basename, resolve } from 'node:path'
import { contains } from '../discovery/places.ts'
import { type Command, has, pathIn, subcommandOptions, valuesOf, type Word } from '../shell/command.ts'
import { isOneOf } from '../shell/entries.ts'
import { isGit } from '../work/footprint.ts'
import { branchOfRef, type Head, type Heads, NO_BRANCH } from './heads.ts'
import { branchesPushedTo, refNameOf } from './push.ts'

/** What one command of the line leaves checked out. */
interface Switch extends Head {
  order: number
  /** The branch that the command has left, which `git switch -` goes back to. */
  former?: string
  /** Git will refuse the switch, so only a command that waits for its success would run on the new branch. */
  fails?: boolean
}

const LIKE_A_PATH = /^[.:/]|[*?]|\/$|\.[a-z]{2,}$|\.[ch]$/i
const LIKE_A_COMMIT = /^[\da-f]{7,40}$|^v\d|^(?:origin|upstream)\/|[~^]|^(?:FETCH|ORIG)_HEAD$/
const PULL_REQUEST_CHECKOUT = [{ run: [['gh', 'pr', 'checkout']] }]

/** The subcommands that may make a branch, or fetch one. */
const MAKERS = ['branch', 'fetch', 'pull', 'remote', 'switch', 'checkout']

const createdBy = (command: Command): Word | undefined =>
  valuesOf(subcommandOptions(command), '-b -B -c -C --create --force-create --orphan')[0]

const switchesBefore = (command: Command, switches: Switch[]): Switch[] =>
  switches.filter(
    ({ order, fails }) =>
      order < command.order && (!fails || command.succeeded.some((one) => one.order === order)),
  )

export class LineBranches {
  private readonly heads: Heads
  private readonly commands: readonly Command[]
  private readonly folderOf: (command: Command) => string
  private following?: Promise<Switch[]>

  /** `folderOf` gives an absolute path. */
  constructor(heads: Heads, commands: readonly Command[], folderOf: (command: Command) => string) {
    this.heads = heads
    this.commands = commands
    this.folderOf = folderOf
  }

  /** The line's switches, in order. */
  switches(): Promise<Switch[]> {
    return (this.following ??= this.follow())
  }

  /** The branch in a folder when this command of the line runs or, without one, now. Nothing if that is unknown. */
  async inFolder(folder: string, command?: Command): Promise<string[] | undefined> {
    const earlier = command ? switchesBefore(command, await this.switches()) : []
    const { branch } = await this.headAfter(earlier, folder)
    return branch === undefined ? undefined : branch === NO_BRANCH ? [] : [branch]
  }

  /** The branch that a command runs on or, for a push, the branches that it pushes to. */
  async ofCommand(command: Command): Promise<string[] | undefined> {
    if (command.isElsewhere) return []
    const folder = this.folderOf(command)
    const current = await this.inFolder(folder, command)
    if (!isGit(command, 'push')) return current
    const tags = this.commands.flatMap((one) => (isGit(one, 'tag') && one.rest[0]?.value) || [])
    const { ask } = this.heads
    return branchesPushedTo(command, { current, tags, ask: ask && ((...args) => ask(folder, ...args)) })
  }

  /**
   * What is checked out in a folder after these switches. The innermost worktree counts, as the line may add one
   * inside another.
   */
  private async headAfter(switches: Switch[], folder: string): Promise<Omit<Switch, 'order'>> {
    return switches
      .filter(({ top }) => contains(top, folder))
      .reduce(
        (head, later) => (contains(head.top, later.top) || head.top === folder ? later : head),
        await this.heads.at(folder),
      )
  }

  private async follow(): Promise<Switch[]> {
    const switches: Switch[] = []
    for (const command of this.commands) {
      if (command.isElsewhere || !/^g(?:it|h)$/.test(command.name)) continue
      const folder = this.folderOf(command)
      const head = await this.headAfter(switchesBefore(command, switches), folder)
      const next = await this.headLeftBy(command, folder, head)
      if (!next) continue
      const fails = next.branch ? await this.isRefused(command, next.branch, head.top) : false
      switches.push({ top: head.top, ...next, fails, former: head.branch, order: command.order })
    }
    return switches
  }

  /** Whether git will refuse a switch: it makes no branch that exists, and switches to none that does not. */
  private async isRefused(command: Command, name: string, top: string): Promise<boolean> {
    if (!isGit(command, 'switch', 'checkout')) return false
    const patterns = [`refs/heads/${name}`, `refs/remotes/*/${name}`]
    const refs = await this.heads.ask?.(top, 'for-each-ref', '--format=%(refname)', ...patterns)
    const earlier = this.commands.slice(0, command.order)
    if (createdBy(command) === undefined) return refs === '' && !earlier.some((one) => isGit(one, ...MAKERS))
    const mayBeGone =
      has(subcommandOptions(command), '-B -C --force-create') ||
      earlier.some((one) => isGit(one, 'branch') && has(one, '-d -D --delete -m -M'))
    return !mayBeGone && !!refs?.split('\n').includes(`refs/heads/${name}`)
  }

  /** What a command leaves checked out. Gives nothing if the command checks out no other branch. */
  private async headLeftBy(
    command: Command,
    folder: string,
    head: Omit<Switch, 'order'>,
  ): Promise<Partial<Head> | undefined> {
    const { rest, args } = command
    const [first, second, third] = rest
    const created = createdBy(command)
    const placeOf = (word?: Word) => resolve(folder, (word && pathIn('.', word)) ?? '.')
    if (isGit(command, 'switch', 'checkout')) {
      if (created) return { branch: refNameOf(created) }
      if (has(command, '-d --detach')) return { branch: NO_BRANCH }
      const namesFiles = second || args.slice(0, -1).some(({ value }) => value === '--')
      if (!first || namesFiles || has(command, '-p --patch --ours --theirs')) return undefined
      if (has(command, '-t --track'))
        return { branch: refNameOf(first)?.replace(/^(?:(?:refs\/)?remotes\/)?[^/]+\//, '') }
      return this.checkOut(first, folder, head, isGit(command, 'checkout'))
    }
    if (isGit(command, 'rebase')) return second && this.checkOut(second, folder, head)
    if (isGit(command, 'stash') && first?.value === 'branch') return second && { branch: refNameOf(second) }
    if (isGit(command, 'branch') && has(command, '-m -M --move') && first)
      return !second || first.value === head.branch ? { branch: refNameOf(second ?? first) } : undefined
    if (isGit(command, 'worktree') && first?.value === 'add' && second) {
      const top = placeOf(second)
      if (created || has(command, '-d --detach'))
        return { top, branch: created ? refNameOf(created) : NO_BRANCH }
      return third ? { top, ...(await this.checkOut(third, folder, head)) } : { top, branch: basename(top) }
    }
    // A repository that the line itself makes is a scratch one, whose branches are not the project's.
    if (isGit(command, 'init') && (placeOf(first) !== head.top || command.folder === undefined))
      return { top: placeOf(first), branch: NO_BRANCH }
    return isOneOf(PULL_REQUEST_CHECKOUT, command) ? { branch: undefined } : undefined
  }

  private async checkOut(
    word: Word,
    folder: string,
    { top, former }: Omit<Switch, 'order'>,
    mayBePath = false,
  ): Promise<Partial<Head> | undefined> {
    const name = word.value === '-' ? '@{-1}' : refNameOf(word)
    if (name === 'HEAD') return undefined
    if (name === '@{-1}' && former !== undefined) return { branch: former }
    if (name === undefined) return { branch: undefined }
    const { ask } = this.heads
    const ref = await ask?.(
      top,
      'rev-parse',
      '--verify',
      '--quiet',
      '--symbolic-full-name',
      '--end-of-options',
      name,
    )
    if (ref !== undefined) return { branch: branchOfRef(ref) }
    if (name === '@{-1}') return { branch: undefined }
    // Git makes a branch of a name that only a remote has, and the line may have made or fetched the name.
    const isPath = mayBePath && (ask ? await ask(folder, 'ls-files', '--', name) : LIKE_A_PATH.test(name))
    return isPath ? undefined : { branch: !ask && LIKE_A_COMMIT.test(name) ? NO_BRANCH : name }
  }
}
