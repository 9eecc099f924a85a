/** dsh's name for the shell of an agent that works in this folder. On Windows that shell is PowerShell. */
export const shellToolIn = (folder = ''): 'pwsh' | 'bash' =>
  /^(?:[a-z]:|\\\\)/i.test(folder) ? 'pwsh' : 'bash'
