import { createRequire } from 'node:module';
import { LANGUAGES } from '../core/languages/index.js';
import { reasonOf } from '../core/problem.js';
const require = createRequire(import.meta.url);
const GRAMMARS = LANGUAGES.filter(({ grammar }) => grammar);
let native;
let registered = false;
const installed = new Map();
/** Packages are looked for from this file, so never in a project that only holds rules. */
function has(language) {
    if (!language.grammar?.isOptional)
        return true;
    if (!installed.has(language)) {
        try {
            installed.set(language, Boolean(require.resolve(language.grammar.package)));
        }
        catch {
            installed.set(language, false);
        }
    }
    return installed.get(language) ?? false;
}
function load({ grammar }) {
    try {
        native ??= require('@ast-grep/napi');
        if (!registered && grammar) {
            // All in one call, because ast-grep ignores a second.
            native.registerDynamicLanguage(Object.fromEntries(GRAMMARS.filter(has).map((one) => [one.name, require(one.grammar?.package ?? '')])));
            registered = true;
        }
        return native;
    }
    catch (error) {
        throw new Error(`ast-grep cannot be loaded (${reasonOf(error).split('\n', 1)[0]}). Reinstall the plugin with its optional dependencies.`, { cause: error });
    }
}
/** Loads the native module on first use. */
export const astParser = {
    has,
    parse: (language, source) => load(language).parse(language.name, source).root(),
    parseAsync: async (language, source) => (await load(language).parseAsync(language.name, source)).root(),
};
