/** Python, and the tools that manage its environments. */
import { has, type Program, valuesOf } from '../command.ts'
import { runner } from './wrappers.ts'

const UV = {
  valued:
    '--directory --project --config-file --cache-dir --color --allow-insecure-host -p/--python --package --extra --no-extra --group --no-group --only-group --optional --index --default-index -i/--index-url --extra-index-url -f/--find-links --index-strategy --keyring-provider -P/--upgrade-package --reinstall-package --refresh-package --resolution --prerelease --fork-strategy --exclude-newer --link-mode -C/--config-setting --python-platform --no-binary-package --no-build-package --no-build-isolation-package --no-install-package -r/--requirements -c/--constraints --overrides',
  flags: '-h/--help -U/--upgrade -n/--no-cache -q/--quiet -v/--verbose --dev --frozen --locked --system',
  folderOptions: '--directory',
}
const POETRY = {
  valued: '-C/--directory -P/--project -G/--group -E/--extras --source --with --without --only',
  flags: '-h/--help -D/--dev -e/--editable -n/--no-interaction -q/--quiet -v/--verbose',
  folderOptions: '-C --directory',
}
const PDM = '-c/--config -p/--project -k/--skip --venv'
const HATCH = '-e/--env -p/--project --data-dir --cache-dir --config'
const CONDA = '-n/--name -p/--prefix -r/--root-prefix'
const PIXI = '-e/--environment -m/--manifest-path --color'

export const PYTHON: Record<string, Program> = {
  python: {
    valued: '-m -c -W -X',
    optionsEndAt: '-m',
    runs: (command) =>
      has(command, '-m')
        ? [[...valuesOf(command, '-m'), ...command.rest]]
        : has(command, '-c')
          ? []
          : [command.rest],
  },
  pip: {
    valued:
      '-r/--requirement -c/--constraint -e/--editable -t/--target -i/--index-url --extra-index-url -f/--find-links -C/--config-settings --python --prefix --root --platform --python-version --no-binary --only-binary --upgrade-strategy --cache-dir --proxy --retries --timeout --trusted-host --cert --log',
    flags: '-h/--help -U/--upgrade -I/--ignore-installed -y/--yes -q/--quiet -v/--verbose --user',
  },
  'pip list, pip show': { flags: '-h/--help -e/--editable -f/--files -o/--outdated' },
  'uv, uv tool': UV,
  'uv run, uv tool run': {
    ...UV,
    ...runner(`${UV.valued} -w/--with --with-editable --with-requirements --env-file --from`, '--directory'),
  },
  poetry: POETRY,
  'poetry run': { ...POETRY, ...runner(POETRY.valued, POETRY.folderOptions) },
  pdm: { valued: PDM },
  'pdm run': runner(PDM),
  hatch: { valued: HATCH },
  'hatch test': { flags: '-p/--parallel' },
  'hatch run': { ...runner(HATCH), takesPlusOptions: true },
  pixi: { valued: PIXI },
  'pixi run': runner(PIXI),
  'conda, mamba, micromamba': { valued: `${CONDA} -c/--channel -f/--file`, flags: '-h/--help -y/--yes' },
  'conda run, mamba run, micromamba run': runner(`${CONDA} --cwd`, '--cwd'),
  'pipx run': runner('--spec --with --python -i/--index-url --pip-args'),
  'pipenv run, rye run, pyenv exec': runner(),
  'coverage run': runner('--source --include --omit --rcfile --data-file --concurrency --context'),
  pytest: {
    valued:
      '-k -m -p -r -n/--numprocesses -c/--config-file -o/--override-ini -W/--pythonwarnings --tb --maxfail --ignore --ignore-glob --deselect --timeout --rootdir --basetemp --durations --junitxml/--junit-xml --import-mode --log-level --log-cli-level --capture --color --cov-report',
    flags:
      '-h/--help -x/--exitfirst -v/--verbose -q/--quiet -l/--showlocals -s/--capture=no --lf/--last-failed --ff/--failed-first --sw/--stepwise --co/--collect-only',
  },
}
