/** A package that most runs never need, and that is loaded when one does. */
export declare function onDemand<T>(name: string): () => T;
