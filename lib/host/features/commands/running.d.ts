export declare function cancellably<T>(commandId: string, work: (cancelled: AbortSignal) => Promise<T>): Promise<T>;
export declare function cancelCommand(commandId: string): boolean;
