/** A value that is made when it is first asked for. A top-level regex with `\p{…}` needs this, or it slows every start. */
export declare function lazily<T>(make: () => T): () => T;
/** A package that most runs never need, and that is loaded when one does. */
export declare const onDemand: <T>(name: string) => (() => T);
