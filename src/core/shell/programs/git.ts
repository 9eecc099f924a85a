import { type Command, type FileEffect, has, type Program, valuesOf } from '../command.ts'
import { each, HARMLESS, QUIET_OPTIONS, searcher, spansOf } from './readers.ts'
import { joinWords } from './wrappers.ts'
import { removals, transfers } from './writers.ts'

const named = ({ rest }: Command): string[] => rest.map(({ value }) => value)

function stashesOf({ rest: [action, name] }: Command): string[] {
  const stash = /^\d+$/.test(name?.value ?? '') ? `stash@{${name?.value}}` : (name?.value ?? 'stash')
  // A stash's third parent holds the files that were untracked.
  return /^(?:pop|apply)$/.test(action?.value ?? '') ? [stash, `${stash}^3`] : []
}

/** The command that follows the word `action`, as in `git bisect run COMMAND`. */
const runsAfter = (action: string, { args }: Command) => {
  const at = args.findIndex(({ value }) => value === action)
  const start = args.findIndex(({ value }, later) => later > at && !value.startsWith('-'))
  return at < 0 || start < 0 ? [] : args.slice(start)
}

/** With these options, git says which files differ and not how. */
const SUMMARIES = '--stat --numstat --shortstat --name-only --name-status --quiet -s --no-patch'

/** The files whose text git prints: those given as `HEAD:path`, and those whose differences it shows. */
function shownBy(command: Command): FileEffect[] {
  const blobs = command.rest.flatMap(({ value }) => /^[^:]*:([^:(/!^].*)/.exec(value)?.[1] ?? [])
  const name = command.operands[0]?.value
  if (!has(command, '-p -u --patch') && (name === 'log' || has(command, SUMMARIES))) return []
  const files = blobs.map((value) => ({ value, isOpen: /[$`]/.test(value) }))
  // A path only narrows what a bare `git diff` would show, and git shows nothing of a file that it does not track.
  const onlyNarrows = name === 'diff' && !has(command, '--no-index')
  return [...each('read', files), ...each('search', onlyNarrows ? [] : command.rest)]
}

const subcommand = (flags: string, valued = '', more?: Program): Program => ({
  flags: `-h/--help -q/--quiet ${flags}`,
  valued,
  takesAbbreviations: true,
  ...more,
})

const MESSAGE = { option: '--message', fromFile: '-F --file', isJoined: true }
const WITH_MESSAGE = '-m/--message -F/--file --cleanup'
const MERGING = '-X/--strategy-option --cleanup'
const LISTING = '--sort --points-at --format'
const FETCHING = '--upload-pack --depth --shallow-since --shallow-exclude --deepen --refmap'
const SIGNING = '-S/--gpg-sign'
const FROM_FILE = '--pathspec-from-file'
const SWITCHING = '-m/--merge -d/--detach'
const PICKING = '-2/--ours -3/--theirs -p/--patch'
const PICKED = subcommand('-n/--no-commit -e/--edit -s/--signoff', `-m/--mainline --strategy ${MERGING}`, {
  attached: SIGNING,
})

export const GIT: Record<string, Program> = {
  git: {
    valued: '-C -c --git-dir --work-tree --namespace --config-env --attr-source',
    flags: '-h/--help -v/--version -p/--paginate -P/--no-pager',
    isExact: true,
    folderOptions: '-C',
  },
  'git rev-parse, git rev-list, git ls-files, git ls-tree, git ls-remote': HARMLESS,
  'git blame': { ...HARMLESS, valued: '-L', effects: shownBy },
  'git cat-file': {
    ...HARMLESS,
    flags: '-p',
    effects: (command) => (has(command, '-e -t') ? [] : shownBy(command)),
  },
  'git merge-base, git describe, git shortlog, git reflog, git show-ref, git for-each-ref, git check-ignore':
    HARMLESS,
  'git remote, git help': HARMLESS,
  'git status': subcommand('-s/--short -b/--branch -v/--verbose', '', {
    ...HARMLESS,
    attached: '-u/--untracked-files',
  }),
  'git add': subcommand(
    '-A/--all/--no-ignore-removal -u/--update -f/--force -n/--dry-run -v/--verbose -i/--interactive -p/--patch -e/--edit -N/--intent-to-add',
    `--chmod ${FROM_FILE}`,
    HARMLESS,
  ),
  'git branch': subcommand(
    '-d/--delete -D -m/--move -M -c/--copy -C -f/--force -a/--all -r/--remotes -l/--list -v/--verbose -i/--ignore-case --set-upstream',
    `-u/--set-upstream-to ${LISTING}`,
    { ...HARMLESS, attached: '-t/--track', shorthands: { '-D': '-d -f', '-M': '-m -f', '-C': '-c -f' } },
  ),
  'git config': subcommand('-l/--list -e/--edit -z/--null', '-f/--file --blob -t/--type --default', HARMLESS),
  'git fetch': subcommand(
    '-f/--force -t/--tags -p/--prune -P/--prune-tags -a/--append -m/--multiple -k/--keep -v/--verbose',
    `-j/--jobs -o/--server-option --filter ${FETCHING}`,
    HARMLESS,
  ),
  'git tag': subcommand(
    '-a/--annotate -d/--delete -f/--force -l/--list -s/--sign -e/--edit -v/--verify -i/--ignore-case',
    `-u/--local-user ${WITH_MESSAGE} ${LISTING}`,
    { ...HARMLESS, message: MESSAGE },
  ),
  'git diff, git log, git show': {
    valued: '-S -G --grep --author --committer -n/--max-count --since/--after --until/--before',
    flags: '--cached/--staged -p/-u/--patch -s/--no-patch -w/--ignore-all-space',
    isReadOnly: (command) => !has(command, '--output'),
    effects: shownBy,
    searchesFor: (command) => spansOf(valuesOf(command, '-S -G --grep')),
  },
  'git grep': searcher('--max-depth --threads', '', `${QUIET_OPTIONS} -L --name-only`),
  'git push': subcommand(
    '-f/--force -d/--delete -n/--dry-run -u/--set-upstream -v/--verbose --all/--branches --mirror --tags --no-verify --force-if-includes',
    '-o/--push-option --repo --receive-pack/--exec --recurse-submodules',
    { ...HARMLESS, attached: '--force-with-lease' },
  ),
  // A commit is not read-only, since its hooks can change files.
  'git commit': subcommand(
    '-a/--all -n/--no-verify -s/--signoff -e/--edit -i/--include -o/--only -p/--patch -v/--verbose --amend --no-edit',
    `${WITH_MESSAGE} -C/--reuse-message -c/--reedit-message -t/--template --author --date --fixup --squash --trailer ${FROM_FILE}`,
    { attached: `-u/--untracked-files ${SIGNING}`, message: { ...MESSAGE, rewordedBy: '--fixup --squash' } },
  ),
  'git init': subcommand('', '-b/--initial-branch --template --separate-git-dir --object-format'),
  'git clone': subcommand(
    '-n/--no-checkout -l/--local -s/--shared --recursive/--recurse-submodules',
    '-b/--branch -o/--origin -c/--config -j/--jobs --depth --filter --reference --template',
  ),
  'git clean': subcommand('-f/--force -n/--dry-run -i/--interactive -d -x -X', '-e/--exclude'),
  'git apply': subcommand('-R/--reverse -3/--3way -v/--verbose', '-p -C --directory --exclude --include'),
  'git am': subcommand('-n/--no-verify -3/--3way -s/--signoff', '-p -C --directory --exclude --include'),
  'git checkout-index': subcommand('-a/--all -f/--force -u/--index', '--prefix'),
  'git rm': subcommand('-f/--force -n/--dry-run -r --cached', FROM_FILE, {
    effects: (command) =>
      has(command, '--cached -n --dry-run') ? [] : removals(command, has(command, '-r')),
  }),
  'git mv': subcommand('-f/--force -n/--dry-run -v/--verbose -k', '', {
    effects: (command) => (has(command, '-n --dry-run') ? [] : transfers('move', command, true)),
  }),
  'git submodule': { runs: (command) => [joinWords(runsAfter('foreach', command))], hidesStatus: true },

  'git merge': subcommand(
    '-e/--edit -v/--verbose --no-verify',
    `-m/--message -F/--file -s/--strategy --into-name ${MERGING}`,
    { attached: SIGNING, message: MESSAGE, bringsIn: named },
  ),
  'git checkout': subcommand(`-f/--force ${SWITCHING} ${PICKING}`, `-b -B --orphan --conflict ${FROM_FILE}`, {
    attached: '-t/--track',
    bringsIn: named,
  }),
  'git switch': subcommand(
    `-f/--force/--discard-changes ${SWITCHING}`,
    '-c/--create -C/--force-create --orphan --conflict',
    { attached: '-t/--track', bringsIn: named },
  ),
  'git reset': subcommand('--hard --soft --mixed --merge --keep -p/--patch -N/--intent-to-add', FROM_FILE, {
    bringsIn: named,
  }),
  'git cherry-pick': { ...PICKED, bringsIn: named },
  'git revert': { ...PICKED, bringsIn: (command) => named(command).map((commit) => `${commit}^`) },
  'git bisect': { bringsIn: named, runs: (command) => [runsAfter('run', command)], hidesStatus: true },
  'git rebase': subcommand(
    '-i/--interactive -f/--force-rebase -m/--merge -v/--verbose --no-verify',
    '--onto -x/--exec -s/--strategy -X/--strategy-option -C --whitespace --empty',
    {
      attached: `-r/--rebase-merges ${SIGNING}`,
      bringsIn: (command) => [...valuesOf(command, '--onto').map(({ value }) => value), ...named(command)],
      runs: (command) => valuesOf(command, '-x --exec').map(({ value }) => value),
      hidesStatus: true,
    },
  ),
  'git restore': subcommand(
    `-S/--staged -W/--worktree -m/--merge ${PICKING}`,
    `-s/--source --conflict ${FROM_FILE}`,
    { bringsIn: (command) => valuesOf(command, '-s --source').map(({ value }) => value) },
  ),
  'git worktree': subcommand('-f/--force -d/--detach', '-b -B --reason', {
    bringsIn: () => [],
    isReadOnly: ({ rest }) => rest[0]?.value === 'list',
  }),
  'git pull': subcommand(
    '-f/--force -t/--tags -p/--prune -v/--verbose',
    `-s/--strategy ${MERGING} ${FETCHING}`,
    { attached: `-r/--rebase ${SIGNING}`, bringsIn: () => ['FETCH_HEAD'] },
  ),
  'git stash': subcommand(
    '-u/--include-untracked -a/--all -k/--keep-index -S/--staged -p/--patch',
    `-m/--message ${FROM_FILE}`,
    {
      // With no action, or with only options and paths, it pushes.
      standsFor: ({ rest: [first], args }) =>
        !first || args[args.findIndex(({ value }) => value === first.value) - 1]?.value === '--'
          ? 'stash push'
          : undefined,
      bringsIn: stashesOf,
      isReadOnly: ({ rest }) => /^(?:list|show)$/.test(rest[0]?.value ?? ''),
    },
  ),
}
