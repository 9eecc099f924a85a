const ASCII = 128;
const UNKNOWN = 0;
const OUTSIDE = 1;
const INSIDE = 2;
const isAsciiLetter = (code) => (code | 32) >= 97 && (code | 32) <= 122;
export const flagsText = ({ ignoreCase, unicode }) => (ignoreCase ? 'i' : '') + (unicode ? 'u' : '');
/** Asks the native engine about one character at a time, so case folding and `\p{…}` need no tables of ours. */
export class NativeSet {
    members;
    source;
    flags;
    native;
    ascii;
    constructor(source, flags, members) {
        this.source = source;
        this.flags = flags;
        this.members = members;
    }
    has(code) {
        if (code >= ASCII)
            return this.ask(code);
        const known = (this.ascii ??= new Uint8Array(ASCII));
        if (known[code] === UNKNOWN)
            known[code] = this.ask(code) ? INSIDE : OUTSIDE;
        return known[code] === INSIDE;
    }
    ask(code) {
        this.native ??= new RegExp(this.source, flagsText(this.flags));
        return this.native.test(String.fromCodePoint(code));
    }
}
class SingleSet {
    members;
    flags;
    code;
    otherCase;
    constructor(code, flags) {
        this.members = [code];
        this.flags = flags;
        this.code = code;
        this.otherCase = flags.ignoreCase && isAsciiLetter(code) ? code ^ 32 : code;
    }
    get source() {
        return escapeCode(this.code, this.flags);
    }
    has(code) {
        return code === this.code || code === this.otherCase;
    }
}
const escapeCode = (code, { unicode }) => unicode ? `\\u{${code.toString(16)}}` : `\\u${code.toString(16).padStart(4, '0')}`;
export function singleSet(code, flags) {
    const foldsSimply = !flags.ignoreCase || (code < ASCII && !flags.unicode);
    return foldsSimply ? new SingleSet(code, flags) : new NativeSet(escapeCode(code, flags), flags, [code]);
}
export const isLineBreak = (code) => code === 10 || code === 13 || code === 0x2028 || code === 0x2029;
/** With both `i` and `u`, the long s and the kelvin sign are word characters too. */
export function isWordCharacter(code, folded) {
    return (isAsciiLetter(code) ||
        (code >= 48 && code <= 57) ||
        code === 95 ||
        (folded && (code === 0x17f || code === 0x212a)));
}
