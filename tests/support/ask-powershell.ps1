# Answers the questions of tests/unit/powershell-real.test.js, all in one process.
using namespace System.Management.Automation.Language
param($QuestionsFile, $AnswersFile)
$ErrorActionPreference = 'Stop'
$asked = Get-Content -Raw -LiteralPath $QuestionsFile | ConvertFrom-Json

function Get-CommandsIn($line) {
  $errors = $null
  $tree = [Parser]::ParseInput($line, [ref]$null, [ref]$errors)
  if ($errors) { throw "PowerShell cannot parse: $line" }
  $tree.FindAll({ $args[0] -is [CommandAst] }, $true)
}

$aliases = @{}
foreach ($alias in Get-Alias) { $aliases[$alias.Name] = $alias.Definition }

$parameters = @{}
foreach ($name in $asked.cmdlets) {
  $parameters[$name] = @(foreach ($one in (Get-Command $name).Parameters.Values) {
      @{ name = $one.Name; aliases = @($one.Aliases); isSwitch = $one.SwitchParameter }
    })
}

$commands = @(foreach ($line in $asked.parsed) {
    , @(Get-CommandsIn $line | Where-Object { $_.GetCommandName() } | ForEach-Object { $_.Extent.Text })
  })

$bindings = @(foreach ($line in $asked.bound) {
    $result = [StaticParameterBinder]::BindCommand((Get-CommandsIn $line)[0], $true)
    if ($result.BindingExceptions.Count) { throw "PowerShell cannot bind: $line" }
    $bound = @{}
    foreach ($entry in $result.BoundParameters.GetEnumerator()) {
      $value = $entry.Value
      $bound[$entry.Key] = @(if ($value.Value) { $value.Value.SafeGetValue() } else { $value.ConstantValue })
    }
    $bound
  })

$outputs = @(foreach ($run in $asked.runs) {
    [Environment]::CurrentDirectory = $run.folder
    $shell = [powershell]::Create()
    $null = $shell.Runspace.SessionStateProxy.Path.SetLocation($run.folder)
    $output = try { $shell.AddScript($run.line).Invoke() } catch { }
    $output -join "`n"
    $shell.Dispose()
  })

@{ aliases = $aliases; parameters = $parameters; commands = $commands; bindings = $bindings; outputs = $outputs } |
  ConvertTo-Json -Depth 9 | Set-Content -LiteralPath $AnswersFile
