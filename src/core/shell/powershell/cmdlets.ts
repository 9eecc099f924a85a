/**
 * What we know of PowerShell's own commands. A key holds a command's name and then its aliases, those of Windows
 * included. A command that has no row is taken to be able to change any file.
 */
import { type Command, type FileEffect, has, pathIn, type Program, valuesOf, type Word } from '../command.ts'
import { withUnset } from '../environment.ts'
import { each, HARMLESS } from '../programs/readers.ts'
import { changeFolder } from '../state.ts'
import { itemBelow, type Item, pathsOf, textOfItems, withSlashes } from './items.ts'

export interface Cmdlet extends Program {
  /**
   * Each parameter's name and aliases, with `|` between them. `=` marks one that takes a value, and a number after
   * that is its position. `~` marks one that a provider adds, which an abbreviation means only if nothing else fits.
   */
  parameters?: string
  /** The parameter that takes what is piped in, and whether that parameter takes texts as well as files. */
  piped?: { into: string; takesTexts: boolean }
  /** The objects that the cmdlet gives to the next command, if the line spells them out. */
  gives?(command: Command): Item[] | undefined
}

const LITERAL = 'LiteralPath|PSPath|LP='
const PATHS = `Path=0 ${LITERAL} Filter= Include= Exclude= Force Credential=`
const CHANGES = 'WhatIf|wi~ Confirm|cf~'
const CONTENT = 'Encoding=~ AsByteStream~ Stream=~'
const WEB = `Uri=0 OutFile= InFile= Method= CustomMethod|CM= Body= Form= Headers= ContentType= UserAgent= Credential=
  Authentication= Token= Proxy= ProxyCredential= WebSession= SessionVariable|SV= ConnectionTimeoutSeconds|TimeoutSec=
  OperationTimeoutSeconds= MaximumRedirection= MaximumRetryCount= RetryIntervalSec= UseBasicParsing PassThru Resume
  UseDefaultCredentials SkipCertificateCheck SkipHttpErrorCheck DisableKeepAlive NoProxy HttpVersion= Certificate=
  CertificateThumbprint= SslProtocol= UnixSocket= TransferEncoding= AllowUnencryptedAuthentication SkipHeaderValidation
  AllowInsecureRedirect PreserveAuthorizationOnRedirect PreserveHttpMethodOnRedirect ProxyUseDefaultCredentials`

const TAKES_FILES = { into: '-path', takesTexts: false }
const TAKES_PATHS = { into: '-path', takesTexts: true }
const TAKES_TEXT = { into: '-inputobject', takesTexts: true }

/** The row of a cmdlet that changes files. With `-WhatIf`, such a cmdlet only says what it would do. */
const changer = (parameters: string, effects: Required<Program>['effects'], more?: Cmdlet): Cmdlet => ({
  parameters: `${parameters} ${CHANGES}`,
  isReadOnly: (command) => has(command, '-whatif'),
  effects: (command) => (has(command, '-whatif') ? [] : effects(command)),
  ...more,
})

/** The effects of a cmdlet that writes a text to files. `from` is the parameter that holds the text. */
const writes =
  (from: string, always?: 'append') =>
  (command: Command): FileEffect[] => {
    const text = has(command, '-asbytestream')
      ? undefined
      : textOfItems(valuesOf(command, from), !has(command, '-nonewline'))
    const does =
      always ?? (has(command, '-append') ? 'append' : has(command, '-noclobber') ? 'touch' : 'write')

    return pathsOf(command).map((file) => ({ does, file, text }))
  }

function newItems(command: Command): FileEffect[] {
  const [[kind], [name]] = [valuesOf(command, '-itemtype'), valuesOf(command, '-name')]
  if (/^d/i.test(kind?.value ?? '')) return []
  const paths = has(command, '-path') ? pathsOf(command) : [{ value: '.' }]
  const isFile = !kind || /^f/i.test(kind.value)
  const text = has(command, '-value')
    ? textOfItems(valuesOf(command, '-value'), false)
    : command.isPiped
      ? undefined
      : ''
  return paths.map((path) => ({
    does: has(command, '-force') ? 'write' : 'touch',
    file: name ? itemBelow(path, name) : path,
    text: isFile ? text : undefined,
  }))
}

const transfers =
  (does: 'copy' | 'move') =>
  (command: Command): FileEffect[] => {
    const target = withSlashes(valuesOf(command, '-destination')[0] ?? { value: '.' })
    const isRecursive = does === 'move' || has(command, '-recurse')
    return pathsOf(command).map((file) => ({
      does,
      file,
      target,
      isRecursive: isRecursive && file.reach !== 'file',
    }))
  }

function renames(command: Command): FileEffect[] {
  const [name] = valuesOf(command, '-newname').map(withSlashes)
  return pathsOf(command).flatMap((file): FileEffect[] => {
    if (!name) return []
    const folder = { ...file, pattern: undefined, value: file.value.replace(/\/?[^/]*\/?$/, '') || '.' }
    const target = itemBelow(folder, { ...name, value: name.value.replace(/^.*\//, '') })
    return [{ does: 'move', file, target, isRecursive: file.reach !== 'file' }]
  })
}

const removals = (command: Command): FileEffect[] =>
  pathsOf(command).map((file) => ({
    does: 'remove',
    file,
    isRecursive: file.reach ? file.reach === 'tree' : has(command, '-recurse'),
  }))

const asFiles = (command: Command): Item[] => pathsOf(command).map((file) => ({ ...file, isFile: true }))

/** The files that `Get-ChildItem` lists. In a recursive search by name, only those in the top folder are foreseen. */
function children(command: Command): Item[] | undefined {
  if (has(command, '-exclude -name -directory -attributes -hidden -readonly -system')) return undefined
  const names = valuesOf(command, has(command, '-recurse') ? '-filter -include' : '-filter')
  if (names.length === 0 && has(command, '-include -depth')) return undefined
  const isNamed = has(command, '-path -literalpath')
  if (!isNamed && command.isPiped) return undefined
  const isWhole = has(command, '-recurse') && names.length === 0
  const reach = isWhole ? 'tree' : has(command, '-file') ? 'file' : undefined
  const paths = isNamed ? pathsOf(command, false) : [{ value: '.' }]
  if (paths.some((path) => pathIn('.', path) === undefined)) return undefined
  return paths.flatMap((path): Item[] => {
    if (path.pattern) return names.length > 0 ? pathsOf(command) : [{ ...path, isFile: true, reach }]
    const inside = (names.length > 0 ? names : [{ value: '*' }]).map((name) => itemBelow(path, name, command))
    // A path that is a file is listed itself.
    const itself: Item[] = isNamed && names.length === 0 ? [{ ...path, isFile: true, reach: 'file' }] : []
    return [...itself, ...inside.map((file): Item => ({ ...file, isFile: true, reach }))]
  })
}

const goes = (how: 'cd' | 'pushd' | 'popd'): Cmdlet => ({
  ...HARMLESS,
  parameters: `${how === 'popd' ? '' : `Path=0 ${LITERAL}`} PassThru StackName=`,
  changesShell(command, shell) {
    const isNamed = has(command, '-path -literalpath') || command.isPiped
    const home = how === 'cd' ? '~' : '.'
    changeFolder(shell, how, isNamed ? (pathsOf(command)[0] ?? { value: '' }) : { value: home })
  },
})

/** `Start-Process` joins its list of arguments into one text, which the program splits again. */
const started = (command: Command): Word[] => [
  ...valuesOf(command, '-filepath'),
  ...valuesOf(command, '-argumentlist').flatMap(({ value, isOpen }) =>
    (value.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => ({ value: word.replaceAll('"', ''), isOpen })),
  ),
]

const DOWNLOADER: Cmdlet = {
  parameters: WEB,
  effects: (command) =>
    valuesOf(command, '-outfile').map((file) => ({ does: 'write', file: withSlashes(file) })),
}

/** The row of a method of .NET, whose paths take no wildcards. */
const method = (effects: (first: Word, second?: Word) => FileEffect[], more?: Cmdlet): Cmdlet => ({
  effects: ({ args: [first, second] }) => (first ? effects(withSlashes(first), second) : []),
  ...more,
})

const methodWrites = (does: 'write' | 'append', isText: boolean): Cmdlet =>
  method((file, text) => [{ does, file, text: isText && text ? textOfItems([text], false) : undefined }])

const methodTransfers = (does: 'copy' | 'move'): Cmdlet =>
  method((file, target) => (target ? [{ does, file, target: withSlashes(target), isRecursive: true }] : []))

export const CMDLETS: Record<string, Cmdlet> = {
  'Get-Content gc type cat': {
    ...HARMLESS,
    parameters: `${PATHS} ReadCount= TotalCount|First|Head= Tail|Last= Delimiter=~ Wait~ Raw~ ${CONTENT}`,
    piped: TAKES_FILES,
    effects: (command) => each('read', pathsOf(command)),
  },
  'Select-String sls': {
    ...HARMLESS,
    parameters: `Pattern=0 Path=1 ${LITERAL} InputObject= Include= Exclude= Encoding= Context= Culture= Raw SimpleMatch
      CaseSensitive Quiet List NoEmphasis NotMatch AllMatches`,
    piped: TAKES_FILES,
    effects: (command) => (has(command, '-quiet') ? [] : each('search', pathsOf(command))),
    searchesFor: (command) =>
      valuesOf(command, '-pattern').flatMap(({ isOpen, span }) => (!isOpen && span) || []),
  },
  'Import-Csv ipcsv': {
    ...HARMLESS,
    parameters: `Path=0 Delimiter=1 ${LITERAL} Header= Encoding= UseCulture`,
    piped: TAKES_PATHS,
    effects: (command) => each('read', pathsOf(command)),
  },
  'Format-Hex fhx': {
    ...HARMLESS,
    parameters: `Path=0 ${LITERAL} InputObject= Encoding= Count= Offset= Raw`,
    piped: TAKES_FILES,
    effects: (command) => each('read', pathsOf(command)),
  },
  'Get-Item gi': { ...HARMLESS, parameters: `${PATHS} Stream=~`, piped: TAKES_PATHS, gives: asFiles },
  'Convert-Path cvpa': {
    ...HARMLESS,
    parameters: `Path=0 ${LITERAL} Force`,
    piped: TAKES_PATHS,
    gives: asFiles,
  },
  'Resolve-Path rvpa': {
    ...HARMLESS,
    parameters: `Path=0 ${LITERAL} Relative RelativeBasePath= Force Credential=`,
    piped: TAKES_PATHS,
    gives: asFiles,
  },
  'Get-ChildItem gci dir ls': {
    ...HARMLESS,
    parameters: `${PATHS.replace('Filter=', 'Filter=1')} Recurse|s|r Depth= Name Attributes=~ FollowSymlink~
      Directory|ad~ File|af~ Hidden|ah|h~ ReadOnly|ar~ System|as~`,
    piped: TAKES_PATHS,
    gives: children,
  },
  'Join-Path': {
    ...HARMLESS,
    parameters: 'Path|PSPath=0 ChildPath=1 AdditionalChildPath=2 Resolve Credential=',
    gives: (command) =>
      valuesOf(command, '-path').map((path) =>
        valuesOf(command, '-childpath -additionalchildpath').reduce(
          (start, name) => itemBelow(start, name),
          path,
        ),
      ),
  },
  'Get-Location gl pwd': { ...HARMLESS, gives: () => [{ value: '$PWD', isOpen: true }] },
  'Write-Output echo write': {
    ...HARMLESS,
    parameters: 'InputObject=0 NoEnumerate',
    piped: TAKES_TEXT,
    takesGoals: false,
    gives: (command) => (has(command, '-inputobject') ? valuesOf(command, '-inputobject') : undefined),
    prints: (command) => textOfItems(valuesOf(command, '-inputobject'), true),
  },

  'Set-Content sc': changer(`${PATHS} Value=1 PassThru NoNewline~ ${CONTENT}`, writes('-value'), {
    piped: { into: '-value', takesTexts: true },
  }),
  'Add-Content ac': changer(`${PATHS} Value=1 PassThru NoNewline~ ${CONTENT}`, writes('-value', 'append'), {
    piped: { into: '-value', takesTexts: true },
  }),
  'Clear-Content clc': changer(
    `${PATHS} Stream=~`,
    (command) => pathsOf(command).map((file) => ({ does: 'modify', file })),
    { piped: TAKES_FILES },
  ),
  'Out-File': changer(
    `FilePath|Path=0 ${LITERAL} Encoding=1 Append Force NoClobber|NoOverwrite Width= NoNewline InputObject=`,
    writes('-inputobject'),
    { piped: TAKES_TEXT },
  ),
  'Tee-Object tee': {
    parameters: `FilePath|Path=0 ${LITERAL} Append Encoding= Variable= InputObject=`,
    piped: TAKES_TEXT,
    isReadOnly: (command) => has(command, '-variable'),
    effects: writes('-inputobject'),
  },
  'Export-Csv epcsv': changer(
    `Path=0 Delimiter=1 ${LITERAL} InputObject= Force NoClobber|NoOverwrite Encoding= Append UseCulture NoHeader
      IncludeTypeInformation|ITI NoTypeInformation|NTI QuoteFields|QF= UseQuotes|UQ=`,
    writes(''),
  ),
  'New-Item ni': changer('Path=0 Name= ItemType|Type= Value|Target= Force Credential=', newItems, {
    piped: { into: '-value', takesTexts: true },
    isReadOnly: (command) =>
      has(command, '-whatif') || /^d/i.test(valuesOf(command, '-itemtype')[0]?.value ?? ''),
  }),
  'Remove-Item ri del erase rd rm rmdir': changer(`${PATHS} Recurse Stream=~`, removals, {
    piped: TAKES_PATHS,
    flags: '-recurse/--recursive -force/-f/--force',
    changesShell(command, shell) {
      const names = command.operands.flatMap(({ value }) => /^env:[\\/]?(\w+)$/i.exec(value)?.[1] ?? [])
      shell.environment = withUnset(shell.environment, names)
    },
  }),
  'Copy-Item cpi copy cp': changer(
    `${PATHS} Destination=1 Container Recurse PassThru FromSession=~ ToSession=~`,
    transfers('copy'),
    { piped: TAKES_PATHS },
  ),
  'Move-Item mi move mv': changer(`${PATHS} Destination=1 PassThru`, transfers('move'), {
    piped: TAKES_PATHS,
  }),
  'Rename-Item rni ren': changer(`Path=0 NewName=1 ${LITERAL} Force PassThru Credential=`, renames, {
    piped: TAKES_PATHS,
  }),
  'Invoke-WebRequest iwr curl wget': DOWNLOADER,
  'Invoke-RestMethod irm': {
    ...DOWNLOADER,
    parameters: `${WEB} FollowRelLink|FL MaximumFollowRelLink|ML= ResponseHeadersVariable|RHV= StatusCodeVariable=`,
  },

  'Set-Location sl cd chdir': goes('cd'),
  'Push-Location pushd': goes('pushd'),
  'Pop-Location popd': goes('popd'),
  'Invoke-Expression iex': {
    parameters: 'Command=0',
    piped: { into: '-command', takesTexts: true },
    speaks: 'powershell',
    wordsLikePipes: (command) => valuesOf(command, '-command'),
    hidesStatus: true,
    runs: (command) =>
      valuesOf(command, '-command').flatMap(({ value, isUnknown }: Item) => (isUnknown ? [] : value)),
  },
  'Start-Process saps start': {
    parameters: `FilePath|PSPath|Path=0 ArgumentList|Args=1 WorkingDirectory= Credential|RunAs= Verb= WindowStyle=
      RedirectStandardError|RSE= RedirectStandardInput|RSI= RedirectStandardOutput|RSO= Environment= Wait PassThru
      NoNewWindow|nnw LoadUserProfile|Lup UseNewEnvironment ${CHANGES}`,
    folderOptions: '-workingdirectory',
    hidesStatus: true,
    runs: (command) => (has(command, '-whatif') ? [] : [started(command)]),
  },
  'Get-Process gps ps': {
    ...HARMLESS,
    parameters: 'Name|ProcessName=0 Id|PID= InputObject= IncludeUserName Module FileVersionInfo|FV|FVI',
    gives: (command) =>
      valuesOf(command, '-name').map(({ value }) => ({ value, isOpen: true, isProcess: true })),
  },
  'Stop-Process spps kill': {
    ...HARMLESS,
    piped: { into: '-name', takesTexts: true },
    parameters: `Id=0 Name|ProcessName= InputObject= PassThru Force ${CHANGES}`,
  },
  'Select-Object select': {
    ...HARMLESS,
    parameters: `Property=0 First= Last= Skip= SkipLast= Index= SkipIndex= ExpandProperty= ExcludeProperty= InputObject=
      Unique CaseInsensitive Wait`,
  },
  'Invoke-Command icm': {},
  'Start-Job sajb': {},
  'Set-Variable sv set': HARMLESS,
  // The blocks of `ForEach-Object` are read as commands of their own. A bare name calls a method, such as `Delete`.
  'ForEach-Object % foreach': {
    isReadOnly: ({ operands }) => operands.every(({ value }) => value.startsWith('{')),
  },

  ...Object.fromEntries(
    `Where-Object ? where, Sort-Object sort, Group-Object group, Measure-Object measure,
    Compare-Object compare, Get-Unique gu, Format-Table ft, Format-List fl, Format-Wide fw, Out-String, Out-Null,
    Out-Host oh, Write-Host, Write-Error, Write-Warning, Write-Verbose, Test-Path, Split-Path,
    Get-Command gcm, Get-Member gm, Get-Alias gal, Get-Help, Get-Date, Get-Variable gv, Get-Module gmo, Get-Service gsv,
    Get-FileHash, Get-ItemProperty gp, Get-Acl, Get-PSDrive gdr, Get-Job gjb, Get-Random, Get-CimInstance,
    Get-NetTCPConnection, ConvertFrom-Json, ConvertTo-Json, ConvertFrom-Csv, ConvertTo-Csv, ConvertFrom-StringData,
    Start-Sleep sleep, Clear-Host cls, Set-StrictMode, mkdir md`
      .split(/,\s+/)
      .map((names) => [names, HARMLESS]),
  ),
}

/** What we know of .NET's methods. A key holds each type, without `System.`, and its method. */
export const METHODS: Record<string, Cmdlet> = {
  '[IO.File]::ReadAllText [IO.File]::ReadAllLines [IO.File]::ReadLines [IO.File]::ReadAllBytes': method(
    (file) => each('read', [file]),
    HARMLESS,
  ),
  '[IO.File]::OpenText [IO.File]::OpenRead [IO.StreamReader]::new': method(
    (file) => each('search', [file]),
    HARMLESS,
  ),
  '[IO.File]::WriteAllText': methodWrites('write', true),
  '[IO.File]::AppendAllText': methodWrites('append', true),
  '[IO.File]::WriteAllLines [IO.File]::WriteAllBytes': methodWrites('write', false),
  '[IO.File]::AppendAllLines': methodWrites('append', false),
  '[IO.File]::Delete': method((file) => [{ does: 'remove', file, isRecursive: false }]),
  '[IO.Directory]::Delete': method((file, deep) => [
    { does: 'remove', file, isRecursive: deep?.value === 'True' },
  ]),
  '[IO.File]::Copy': methodTransfers('copy'),
  '[IO.File]::Move [IO.Directory]::Move': methodTransfers('move'),
  '[ScriptBlock]::Create': { wordsLikePipes: ({ args }) => args },
  '[IO.File]::Exists [IO.Directory]::Exists': HARMLESS,
}
