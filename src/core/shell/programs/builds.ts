/** Compilers, build tools and task runners. */
import type { Program } from '../command.ts'
import { afterOwnWords, orScript, runner, wrapper } from './wrappers.ts'

const GO: Program = {
  hasWordOptions: true,
  takesEitherDashes: true,
  valued:
    '-C -o -p -run -skip -bench -count -tags -timeout -parallel -cpu -coverprofile -covermode -coverpkg -ldflags -gcflags -mod -modfile -exec',
  folderOptions: '-C',
}
const MISE = { valued: '-C/--cd -E/--env -j/--jobs', folderOptions: '-C --cd' }

export const BUILDS: Record<string, Program> = {
  make: {
    valued:
      '-C/--directory -f/--file/--makefile -I/--include-dir -E/--eval -o/--old-file/--assume-old -W/--what-if/--new-file/--assume-new',
    attached: '-j/--jobs -l/--load-average/--max-load -O/--output-sync',
    flags:
      '-h/--help -v/--version -n/--dry-run/--just-print/--recon -B/--always-make -i/--ignore-errors -k/--keep-going -s/--silent/--quiet -q/--question -t/--touch',
    folderOptions: '-C --directory',
    takesGoals: true,
  },
  just: {
    valued:
      '-f/--justfile -d/--working-directory -E/--dotenv-path --dotenv-filename --shell --shell-arg --color -s/--show',
    flags: '-h/--help -n/--dry-run -l/--list -q/--quiet -v/--verbose',
    handsOptionsOn: ({ rest }) => rest.length > 0,
  },
  task: {
    valued: '-d/--dir -t/--taskfile -o/--output -C/--concurrency -I/--interval',
    flags: '-h/--help -n/--dry/--dry-run -f/--force -p/--parallel -s/--silent -v/--verbose -y/--yes',
    folderOptions: '-d --dir',
    takesGoals: true,
  },
  mise: MISE,
  'mise run': { ...MISE, handsOptionsOn: ({ rest }) => rest.length > 0 },
  'mise exec': orScript('-c --command', {
    ...MISE,
    valued: `${MISE.valued} -c/--command`,
    runs: afterOwnWords,
  }),
  cargo: {
    valued:
      '-C -Z -p/--package -F/--features -j/--jobs --config --color --manifest-path --target --target-dir --profile --exclude --message-format --bin --test --example --bench --registry --git --branch --tag --rev --path',
    flags: '-h/--help -r/--release -q/--quiet -v/--verbose -f/--force -n/--dry-run --workspace/--all',
    preambles: ['+*'],
    folderOptions: '-C',
  },
  'rustup run': wrapper('', 1),
  go: GO,
  'go run': { ...GO, handsOptionsOn: ({ rest }) => rest.length > 0 },
  'go tool': runner(),
  mvn: {
    hasWordOptions: true,
    valued: '-f/--file -pl/--projects -P/--activate-profiles -s/--settings -T/--threads -rf/--resume-from',
    flags: '-h/--help -q/--quiet -o/--offline -B/--batch-mode -U/--update-snapshots -am/--also-make',
    takesGoals: true,
  },
  gradle: {
    valued: '-x/--exclude-task -p/--project-dir -P/--project-prop -D/--system-prop --tests --console',
    flags: '-h/--help -q/--quiet -i/--info -m/--dry-run',
    takesGoals: true,
  },
  'bundle exec, rbenv exec, asdf exec, composer exec, dotnet tool run': runner(),
  'terraform, tofu': { hasWordOptions: true, takesEitherDashes: true, folderOptions: '-chdir' },
  'java, javac, xcodebuild, openssl, gcc, clang': { hasWordOptions: true },
}
