export declare const { version }: {
    version: string;
};
