import type { Deed } from '../events/past.ts';
import type { Header } from '../header/header.ts';
import type { Value } from '../header/value.ts';
import type { Package } from '../rules/rule.ts';
import type { Condition, Due } from './kind.ts';
export interface Partners {
    globs: string[];
    /** For a package's rule: the folder that the globs and `{dir}` are taken from. */
    folder?: string;
    /** What `~/` stands for. */
    home?: string;
}
export declare const hasPlaceholders: (text: string) => boolean;
export declare const ABOUT_PARTNERS: {
    companions: import("../header/header.ts").Key[];
    role: "obliges";
    accepts: (value: Value) => boolean;
    takes: import("../../messages/index.ts").Message;
    withHome: <T extends Partners>(value: T, home: string) => T;
    inPackage: <T extends Partners>(value: T, { folder }: Package) => T;
};
export declare function readPartners(key: string, header: Header, due: Due): Omit<Condition<Partners>, 'kind'>[];
/** Globs for every file that could be some file's partner. */
export declare function anyPartner(partners: Partners): string[];
/** The globs as people are shown them, without the negated ones. */
export declare const partnerNames: (globs: string[]) => string[];
export declare const partnersText: (globs: string[]) => string;
/** Each list of globs that `causes` ask for, with the causes that ask for that list. */
export declare function partnersOf(partners: Partners, causes: Deed[]): {
    wanted: string[];
    causes: Deed[];
}[];
