// Our reading against that of the real PowerShell. The lines that are run touch only folders that this file makes.
import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { parseLine } from '../../src/core/shell/parse.ts'
import { readCmdlet } from '../../src/core/shell/powershell/binding.ts'
import { CMDLETS } from '../../src/core/shell/powershell/cmdlets.ts'
import { removeFolder } from '../harness/files.js'
import { EFFECTS, FILES, JOINS, withPrograms } from '../support/powershell-lines.js'
import { hasPowerShell } from '../support/powershell.js'

const r = String.raw

const PARSED = [
  'git checkout -- .; npm test -- --run; git log --format=%H -n 1; npm i @types/node',
  r`ls -la; cd $env:USERPROFILE\x; ./x.ps1 --a=b,c; 7z x a.zip; ..\y.exe /a:b`,
  'git log --pretty=format:"%h %s" | Select-Object -First 5 > $null 2>&1',
  'npm ci &&\n npm test `\n  --silent || Write-Error "no; really"',
  'gci -r *.ts |\n ? { $_.Name -notmatch "a|b" -and (Test-Path $_) } | % { "{0}: {1}" -f $_.Name, (gc $_).Count }',
  '$r = Invoke-RestMethod -Uri "http://x/?a=1&b=$(Get-Date -f yyyy)" -Headers @{ A = "b"; "C-D" = Get-Random }',
  'for ($i = 0; $i -lt 3; $i++) { echo $i }; while (Test-Path a) { sleep 1 }; do { ping a } until ($?)',
  'switch -Regex (whoami) { "a" { one; break } { $_ -gt 1 } { two } default { three } }',
  'function Go-Home([string]$Path = (pwd)) { cd $Path }; Go-Home',
  'try { a } catch [System.IO.IOException], [Exception] { b $_.Exception.Message } finally { c }',
  'if (a) { b }\nelseif (c) { d }\nelse { e }\nf',
  '$x = if (a) { b } else { c }; [int]$n = d; $h["k"] += e; $a, $b = f',
  '$v = (a) ? (b) : (c); $w ??= d; $z = -not (e); 1..3 | g',
  "echo a#b; echo \"a`\"; b\" 'c''; d' # e; f\n<# g\n#> h",
  'git commit -m @"\nIt\'s "$(git describe)"; rm x\n"@; git push',
  '[pscustomobject]@{ a = 1; b = @(c; d) } | ConvertTo-Json; [Math]::Round((e) / 1MB, 2)',
  '(New-Object Net.WebClient).DownloadString("x") | iex; $list = [Collections.Generic.List[string]]::new(); a',
  'foreach ($f in gci) { echo $f.Name }; gci | foreach { a }; gci | where Name -eq b',
  'Start-Job { npm run dev }; npm start & echo a',
  'class A { [void] B() { c } }; enum D { E; F }; g',
  'curl.exe -H "A: b" https://example.com/a?b=c -d \'{"a": 1}\'; docker run -v ${PWD}:/app x',
  'using namespace System.IO\nfunction f { [CmdletBinding()] param([Parameter (Mandatory = $true)][string]$a) process { b } }',
  ':outer foreach ($a in 1) { b; continue outer }; $a.$b; $a."c d"; e',
]

const BOUND = [
  'Remove-Item -r -fo a, b -ea Stop',
  'ri -LP a -Rec:$true -Exclude b,c',
  'Copy-Item -Destination b a',
  'cpi a b -Con',
  'Set-Content -Value b a',
  'Set-Content -LiteralPath a b',
  'Set-Content -Path a -Value -1',
  "Set-Content a '-Force'",
  'Select-String -Path b a -Ca',
  'sls a b,c -Context 2',
  'Out-File -Path a utf8 -NoOverwrite',
  'gc a -First 2',
  'gci a *.ts -s -Dep 1',
  'Rename-Item -New b -Path:a',
  'ni a -Type File -Target b',
  'Stop-Process -ProcessName a,b -f',
  'Get-Process a',
  'iwr a -OutF b -Me Post',
]

const withTables = Object.keys(CMDLETS).filter((key) => CMDLETS[key].parameters)
const nameIn = (key) => key.split(' ')[0]

describe.runIf(hasPowerShell)('the real PowerShell', () => {
  let [root, answers] = []
  const folderOf = (at) => join(root, String(at))
  const filesIn = (folder) =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name))
        .map((path) => [
          relative(folder, path).replaceAll('\\', '/'),
          readFileSync(path, 'utf8').replaceAll('\r', ''),
        ]),
    )

  beforeAll(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'powershell-')))
    const lines = [
      ...EFFECTS.map(([line]) => line),
      ...JOINS.map(([line]) => withPrograms(line, 'git no-such-command', 'Set-Content second x')),
    ]
    for (const at of lines.keys())
      for (const [name, text] of Object.entries(FILES)) {
        mkdirSync(dirname(join(folderOf(at), name)), { recursive: true })
        writeFileSync(join(folderOf(at), name), text)
      }
    const [questions, answered] = [join(root, 'questions.json'), join(root, 'answers.json')]
    const runs = lines.map((line, at) => ({ line, folder: folderOf(at) }))
    writeFileSync(
      questions,
      JSON.stringify({ cmdlets: withTables.map(nameIn), parsed: PARSED, bound: BOUND, runs }),
    )
    const script = fileURLToPath(new URL('../support/ask-powershell.ps1', import.meta.url))
    execFileSync('pwsh', ['-NoProfile', '-NonInteractive', '-File', script, questions, answered], {
      cwd: root,
      env: { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' },
    })
    answers = JSON.parse(readFileSync(answered, 'utf8'))
  })
  afterAll(() => removeFolder(root))

  test('has no alias of a cmdlet that we lack, or that we take for another', () => {
    const known = Object.keys(CMDLETS).map(nameIn)
    const pairs = Object.entries(answers.aliases).filter(
      ([alias, name]) => known.includes(name) || readCmdlet(alias, []),
    )
    expect(pairs.length).toBeGreaterThan(50)
    expect(pairs.map(([alias]) => [alias, readCmdlet(alias, [], [])?.name])).toEqual(pairs)
  })

  test.for(withTables.map(nameIn))('has the parameters that we know of %s', (cmdlet) => {
    const ours = answers.parameters[cmdlet].flatMap(({ name, aliases, isSwitch }) =>
      [name, ...aliases].map((spelled) => {
        const [first] = readCmdlet(cmdlet, [{ value: `-${spelled}` }, { value: 'x' }]).options
        return [
          [spelled, first.name, !first.value],
          [spelled, `-${name.toLowerCase()}`, isSwitch],
        ]
      }),
    )
    expect(ours.map(([read]) => read)).toEqual(ours.map(([, real]) => real))
  })

  test.for(PARSED.map((line, at) => [line, at]))('finds the same commands in %j', ([line, at]) => {
    const commands = parseLine(line, 'powershell').filter(
      ({ name, wrapper }) => name && !wrapper && !/^[.[]/.test(name),
    )
    const texts = new Set(commands.map(({ span }) => line.slice(span.start, span.end)))
    expect(texts).toEqual(new Set(answers.commands[at]))
  })

  test.for(BOUND.map((line, at) => [line, at]))('binds %j as we do', ([line, at]) => {
    const ours = {}
    for (const { name, value } of parseLine(line, 'powershell')[0].options)
      (ours[name] ??= []).push(value?.value ?? 'true')
    const real = Object.entries(answers.bindings[at]).map(([name, values]) => [
      `-${name.toLowerCase()}`,
      values.map(String),
    ])
    expect(ours).toEqual(Object.fromEntries(real))
  })

  test.for(EFFECTS.map((row, at) => [row[0], at]))('does to files what we foresee of %j', ([, at]) => {
    const effects = EFFECTS[at].slice(1)
    const expected = { ...FILES }
    for (const effect of effects) {
      const [, path, text] = /^\+(\S+)(?: (.*))?$/s.exec(effect) ?? []
      if (path) expected[path] = text ?? expect.not.stringMatching(new RegExp(`^in:${path}`))
      else if (effect.startsWith('-')) delete expected[effect.slice(1)]
    }
    expect(filesIn(folderOf(at))).toEqual(expected)
    if (effects.some((effect) => !effect.startsWith('<'))) return
    const shown = Object.keys(FILES).filter((name) => answers.outputs[at].includes(`in:${name}`))
    expect(shown).toEqual(Object.keys(FILES).filter((name) => effects.includes(`<${name}`)))
  })

  test.for(JOINS.map((row, at) => [...row, at]))('after a failure in %j, stops: %s', ([, stops, at]) =>
    expect(existsSync(join(folderOf(EFFECTS.length + at), 'second'))).toBe(!stops),
  )
})
