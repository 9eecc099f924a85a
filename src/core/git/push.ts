/** The branches that a `git push` would change on the remote, as git-push(1) describes that. */
import { type Command, has, valuesOf, type Word } from '../shell/command.ts'
import { branchOfRef } from './heads.ts'

interface Pusher {
  /** The branch that is checked out, if any. Absent if that is unknown. */
  current?: string[]
  /** The tags that the push's own line makes. */
  tags: string[]
  ask?(...args: string[]): Promise<string | undefined>
}

const CURRENT_BRANCH =
  /(?:\$\(|`)git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref (?:-q )?--short HEAD)[)`]/g

/** The name that a word gives to git. Nothing if only running the line would show how the name begins. */
export function refNameOf({ value, isOpen }: Word): string | undefined {
  const name = value.replace(CURRENT_BRANCH, 'HEAD')
  return isOpen && /(?:^\+?|:)[$`][^:]*$/.test(name) ? undefined : name.replace(/^@(?=:|$)/, 'HEAD')
}

/** Reads git's settings about pushes, and gives a function that lists a key's values in order. */
async function settingsOf({ ask }: Pusher): Promise<(key: string) => string[]> {
  const keys = String.raw`^(push\.default|remote\.(pushdefault|.*\.push)|branch\..*\.(merge|remote|pushremote))$`
  const lines = (await ask?.('config', '--get-regexp', keys))?.split('\n') ?? []
  return (key) => lines.flatMap((line) => (line.startsWith(`${key} `) ? line.slice(key.length + 1) : []))
}

export async function branchesPushedTo(command: Command, repository: Pusher): Promise<string[] | undefined> {
  const { current, tags, ask } = repository
  const [remote, ...words] = command.rest
  const all = async () =>
    (await ask?.('for-each-ref', '--format=%(refname)', 'refs/heads'))
      ?.match(/.+/g)
      ?.map(branchOfRef)
      .concat(current ?? [])
  if (has(command, '--all --branches --mirror')) return all()
  if (words.length === 0 && has(command, '--tags')) return []

  const [setting, [branch]] = [await settingsOf(repository), current ?? []]
  const mode = setting('push.default').at(-1)
  const upstreamOf = (name: string) =>
    (/^(?:upstream|tracking)$/.test(mode ?? '') && branchOfRef(setting(`branch.${name}.merge`)[0])) || name

  async function targetsOf(refspec: string | undefined): Promise<string[] | undefined> {
    if (refspec === undefined) return undefined
    const [source = '', target] = refspec.replace(/^\+/, '').split(':')
    const name = target || source
    if (name === 'HEAD') return current
    if (name === '' || name === 'refs/heads/*') return all()
    if (name.startsWith('refs/')) return [branchOfRef(name)].filter(Boolean)
    if (
      tags.includes(name) ||
      (await ask?.('show-ref', '--verify', '--quiet', `refs/tags/${name}`)) !== undefined
    )
      return []
    return [target === undefined && !has(command, '-d --delete') ? upstreamOf(name) : name]
  }

  const [remoteName = 'origin'] = [
    ...[remote ?? [], valuesOf(command, '--repo')].flat().map(({ value }) => value),
    ...[`branch.${branch}.pushremote`, 'remote.pushdefault', `branch.${branch}.remote`].flatMap(setting),
  ]
  // `tag NAME` is git's short form for a tag's refspec.
  const given = words
    .filter(({ value }, at) => value !== 'tag' && words[at - 1]?.value !== 'tag')
    .map(refNameOf)
  const refspecs = words.length > 0 ? given : setting(`remote.${remoteName}.push`)
  if (words.length === 0 && refspecs.length === 0)
    return mode === 'matching' ? all() : current?.map(upstreamOf)
  const targets = await Promise.all(refspecs.map(targetsOf))
  return targets.every((names) => names !== undefined) ? targets.flat() : undefined
}
