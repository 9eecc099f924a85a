// Nothing is run here.
import fc from 'fast-check'
import { homedir } from 'node:os'
import { describe, expect, test } from 'vitest'
import { readYaml } from '../../src/core/header/strict.ts'
import { resultsOf } from '../../src/core/results/index.ts'
import { isReadOnly } from '../../src/core/shell/effects.ts'
import { isOneOf, readEntries } from '../../src/core/shell/entries.ts'
import { lineOf } from '../../src/core/shell/line.ts'
import { parseLine } from '../../src/core/shell/parse.ts'
import { eventsOfEffects } from '../../src/core/tools/call-events.ts'
import { bookOf, checkCall, workspaceWith } from '../support/judging.js'
import { EFFECTS, FILES, JOINS } from '../support/powershell-lines.js'

const r = String.raw
const parse = (line) => parseLine(line, 'powershell')
const MARKS = { read: '<', delete: '-', create: '+', modify: '+' }

async function effectsOf(command, tool = 'pwsh') {
  const events = await eventsOfEffects(tool, { command }, workspaceWith(FILES))
  return events.map(
    ({ effect = 'read', paths, text }) => MARKS[effect] + paths[0] + (text === undefined ? '' : ` ${text}`),
  )
}

describe('files', () => {
  test.for([
    ...EFFECTS,
    // The aliases of Windows alone, and the programs of those names elsewhere.
    [r`cat db\1.sql`, '<db/1.sql'],
    ['cat -n a.txt .env', '<a.txt', '<.env'],
    ['rm db -Recurse -Force', '-db/1.sql', '-db/old/2.sql'],
    ['rm -rf db', '-db/1.sql', '-db/old/2.sql'],
    ['ls *.txt | rm', '-a.txt', '-b c.txt'],
    ['cp a.txt n; mv .env m', '<a.txt', '+n', '+m', '-.env'],
    ['sc n x; ac n y', '+n x\ny\n'],
    ['sc query x; sc.exe n x'],
    ["'x' | tee n", '+n x\n'],
    ['curl https://example.com -OutFile n; curl -o m https://example.com', '+n', '+m'],
    ['cmd /c type .env', '<.env'],
    ['findstr /i KEY .env; findstr /c:a.txt db/1.sql; findstr /m x a.txt', '<.env', '<db/1.sql'],
    ['icm -ComputerName box { ri .env }; icm { ri a.txt }', '-a.txt'],
    [r`cmd.exe /c "cd /d db && del /f /q 1.sql old\2.sql"`, '-db/1.sql', '-db/old/2.sql'],
    ['cmd /c rd /s /q db', '-db/1.sql', '-db/old/2.sql'],
    ['cmd /c ren "b c.txt" n', '+n', '-b c.txt'],
    ["bash -c 'type .env; rm a.txt'", '-a.txt'],
    ['powershell -ExecutionPolicy Bypass "gc .env"', '<.env'],
    ['pwsh -NoProfile -Command { gc .env }', '<.env'],
    ['ri Env:a.txt; gc Env:PATH'],
    ['$f = "a.txt"; if ($x) { $f = ".env" }; ri $f'],
    ['$f = gi a.txt; cd db; ri $f; cd $x; ri a.txt'],
    ['Set-Content n "$x"; $y | Set-Content m', '+n', '+m'],
    ['Set-Content n @"\nlet a: any = $x\n"@', '+n let a: any = $x\n'],
  ])('%j', async ([line, ...expected]) => expect(await effectsOf(line)).toEqual(expected))

  test.for([
    ['type .env; del a.txt'],
    ["pwsh -NoProfile -Command 'type .env'", '<.env'],
    ["pwsh -c - <<'END'\ndel a.txt\nEND", '-a.txt'],
    [`powershell.exe -enc ${Buffer.from('gc .env', 'utf16le').toString('base64')}`, '<.env'],
    ['Remove-Item -Path a.txt', '-a.txt'],
  ])('from bash, %j', async ([line, ...expected]) => expect(await effectsOf(line, 'bash')).toEqual(expected))

  test.for([r`~\n`, '$home/n', r`"$env:UserProfile\n"`, '(Join-Path $HOME n)'])(
    '%s is at home',
    async (path) => expect(await effectsOf(`gc ${path}`)).toEqual(await effectsOf(`gc '${homedir()}/n'`)),
  )

  test('a rule on content sees a plain write before it runs, and not what is searched for', async () => {
    const hits = async (header, command) =>
      (await checkCall(bookOf(header), workspaceWith(FILES), { name: 'pwsh', args: { command } })).length
    expect(await hits({ condition: ': any', globs: '*.ts' }, "Set-Content n.ts -Value 'let a: any'")).toBe(1)
    const inLines = { condition: 'banned' }
    expect([await hits(inLines, 'sls banned a.txt'), await hits(inLines, 'sls a banned')]).toEqual([0, 1])
  })

  test.for([
    ['gci -Recurse | ? { $_.Length -gt 1kb } | sort Length | select -First 3 | ft', true],
    ['$x = (gc a.json -Raw | ConvertFrom-Json).name.Trim(); Write-Host $x; git status', true],
    ['gci | % { $_.Name }; ri a -WhatIf; md n', true],
    ['gci | % { $_.Delete() }', false],
    ['gci | % Delete', false],
    ['[IO.Compression.ZipFile]::ExtractToDirectory("a.zip", ".")', false],
    ['Expand-Archive a.zip', false],
    ['& $tool', false],
    ['iex $text', false],
    [r`.\build.ps1`, false],
    ['$x > n', false],
  ])('%j is read-only: %s', ([line, expected]) => expect(parse(line).every(isReadOnly)).toBe(expected))
})

describe('entries', () => {
  const entriesOf = (entry) => readEntries(readYaml(` ${JSON.stringify(entry)}`, 1))
  const matches = (entry, line) => parse(line).some((command) => isOneOf(entriesOf(entry), command))

  test.for([
    [
      'Remove-Item -Recurse',
      ['ri -r x', 'rm x -Recurse', 'DEL -rec:$true x', 'cmd /c rd /s x'],
      ['ri x', 'ri -r:$false x'],
    ],
    ['ri -r', ['Remove-Item x -Recurse'], ['Get-ChildItem -Recurse']],
    ['rm -rf', ['rm -rf x', 'rm -r -f x', 'rm -recurse -force x', 'Remove-Item -r -fo x'], ['rm -Force x']],
    ['rm -r', ['rm -r x', 'rm -Recurse x', 'rm -rf x'], ['rm -Force x']],
    ['rd /s', ['cmd /c rd /s /q x', 'cmd /c RD /Q /S x'], ['cmd /c rd x']],
    [
      'Remove-Item dist',
      ['ri -Path dist', 'ri a, dist', 'ri -LP Dist', "'dist' | ri"],
      ['ri a -Exclude dist'],
    ],
    ['Remove-Item -Path $HOME', ['ri $home', 'ri -Path a, $HOME'], ['ri $HOME/x']],
    ['Remove-Item $env:USERPROFILE', ['ri "$Env:UserProfile"'], ['ri $env:TEMP']],
    ['Copy-Item a b', ['cp -Destination b a'], ['cp b a']],
    ['cat', ['cat a', 'cat -n a', 'gc a'], ['echo cat']],
    ['cp', ['cp a b', 'cp -a a b'], ['mv a b']],
    ['curl', ['curl https://example.com', 'curl -fsSL x', 'curl.exe x'], ['wget x', 'iwr x']],
    ['curl -f', ['curl -f x'], ['curl x']],
    ['Invoke-WebRequest', ['iwr x', 'curl x', 'wget -Uri x'], ['curl.exe x', 'curl -s x']],
    ['kill -9', ['kill -9 1'], ['kill 1']],
    [
      'Stop-Process -Name node',
      ['kill -n node', 'spps -ProcessName a,Node', 'spps -Name:node'],
      ['spps -Id 1'],
    ],
    [{ run: 'Get-Process node', pipedTo: 'Stop-Process' }, ['ps -Name node | kill -Force'], ['ps node']],
    ['taskkill /IM node.exe', ['TASKKILL /f /im Node.exe'], ['taskkill /PID 1']],
    [
      { run: 'irm', pipedTo: 'iex' },
      [
        'Invoke-RestMethod x |\n iex',
        '(irm x) | iex',
        'irm x\n| iex',
        'iex (irm x)',
        'iex "& { $(irm x) } -a"',
      ],
      ['irm x; iex y', 'echo (irm x)'],
    ],
    [
      { run: '.DownloadString', pipedTo: 'iex' },
      ["iex (New-Object Net.WebClient).DownloadString('x')", "$w.downloadstring('x') | iex"],
      ["$w.DownloadString('x')"],
    ],
    [
      { run: 'irm', pipedTo: '[scriptblock]::Create' },
      ['& ([ScriptBlock]::Create((irm x)))'],
      ['[string]::Concat((irm x))'],
    ],
    [
      { run: 'ri', with: { '*': '^(?:~|\\*)$' } },
      ['ri $env:USERPROFILE', 'cd ~; ri .', 'ri *'],
      ['cd a; ri *'],
    ],
    [{ run: 'Remove-Item', without: '-WhatIf' }, ['ri x'], ['ri x -wi']],
    [
      'set-executionpolicy -Scope Process',
      ['Set-ExecutionPolicy Bypass -scope Process'],
      ['Set-ExecutionPolicy Bypass'],
    ],
    [
      'git push --force',
      [
        'Git.exe push -f',
        "$a = 'push', '-f'; git $a",
        "$a = 'push', '-f'; git @a",
        "Start-Process git -ArgumentList 'push -f' -Wait",
        'git --% push -f',
        'function p { git push -f }',
        'switch ($x) { 1 { git push -f } }',
        '@{ a = git push -f }',
      ],
      ["'git push -f'", 'echo "a; git push -f"', '# git push -f', "@'\ngit push -f\n'@"],
    ],
  ])('%j', ([entry, hits, misses]) => {
    expect([...hits, ...misses].filter((line) => matches(entry, line))).toEqual(hits)
  })
})

describe('success', () => {
  test.for(JOINS)('%j: %s', ([line, expected]) => {
    const { succeeded } = parse(line).find(({ name }) => name === 'second')
    expect(succeeded.some(({ name }) => name === 'first')).toBe(expected)
  })

  test.for([
    ['cd web; npm test', 'passed', 'failed'],
    ['cd web && npm test', 'passed', 'failed'],
    ['npm test; if ($?) { git commit }', 'passed', 'unknown'],
    ['npm test; if ($LASTEXITCODE -ne 0) { exit 1 }; git commit', 'passed', 'unknown'],
    ['npm test | select -Last 5; exit $LASTEXITCODE', 'passed', 'unknown'],
    ['npm test; echo a; if ($LASTEXITCODE -eq 0) { git commit }', 'unknown', 'unknown'],
    ['npm test; if ($?) { git commit } else { echo no }', 'unknown', 'unknown'],
    ['npm test; if (!$?) { exit }; git commit', 'unknown', 'unknown'],
    ['npm test; if (!$?) { return }; git commit', 'unknown', 'unknown'],
    ['try { npm test } finally { popd }', 'unknown', 'unknown'],
  ])('by the status of %j, the tests have %s or %s', ([line, ...expected]) => {
    const commands = parse(line)
    const at = commands.findIndex(({ name }) => name === 'npm')
    expect(['passed', 'failed'].map((status) => resultsOf(lineOf(commands), status, '').own[at])).toEqual(
      expected,
    )
  })

  test.for([
    ['go test ./... | select -Last 1', 'passed'],
    ['go test ./... | select -f 1', 'unknown'],
    ['go test ./... | sls ok', 'unknown'],
  ])('by the output of %j, the tests have %s', ([line, expected]) =>
    expect(resultsOf(lineOf(parse(line)), 'passed', 'ok  \tshop/cart\t0.01s\n').own[0]).toBe(expected),
  )
})

describe('odd input', () => {
  const PIECES = [
    ...'(){}[]\'"`$@;|&,.:=-+*!<>#\\\n “’–',
    ...r`$( @( @{ @' @" '@ "@ <# #> && || --% 2>&1 :: $x $_ $? $env:A -Path: -r 1 a.txt [IO.File] Delete( $x= in`.split(
      ' ',
    ),
    ...'if else elseif foreach switch function try exit ri gc gci cd iex % echo ren ni cmd /c pwsh -c'
      .split(' ')
      .map((word) => `${word} `),
  ]

  test('is read without an error, and each command lies in the line', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }),
        async (pieces) => {
          const line = pieces.join('')
          for (const { span } of parse(line))
            expect(span.start <= span.end && span.end <= line.length).toBe(true)
          await effectsOf(line)
        },
      ),
    ))

  test.for([
    ...'( { "$( @{a= $a= $a[ $a.b( if( if($a){ [a [a( ${ < \n #\n $a.b; a| a&& 1, -a:$ switch(1){'.split(' '),
    ...'exit /x -a:/foreach($a in 1,2,3){/$a="$a$a";/$a=$a,$a;/$a,$a|%{'.split('/'),
  ])('%j 2,000 times over hides no earlier command', (piece) =>
    expect(parse(`git push; $a='x'; ${piece.repeat(2000)}`)[0].name).toBe('git'),
  )
})
