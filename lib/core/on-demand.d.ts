/** A package that most runs never need, and that is loaded when one does. It has to have a CommonJS build. */
export declare function onDemand<T>(name: string): () => T;
