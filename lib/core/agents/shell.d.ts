/** dsh's name for the shell of an agent that works in this folder. On Windows that shell is PowerShell. */
export declare const shellToolIn: (folder?: string) => 'pwsh' | 'bash';
