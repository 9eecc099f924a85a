const script = (name, extensions) => ({
    name,
    extensions,
    expando: '$',
    completions: [' {}'],
    // Statements come first: in a class body, `if (x) {}` would be a method.
    wrappers: [
        ['{\n', ''],
        ['', '\n}'],
        ['try {\n', ''],
        ['', '\n})'],
        ['class _ { _() {\n', '\n}}'],
        ['class _ {\n', '\n}'],
        ['({\n', '\n})'],
        ['switch (_) {\n', '\n}'],
    ],
});
const GO_BODY = ['func _() {\n', '\n}'];
const CSS_BLOCK = ['_ {\n', '\n}'];
const METHOD_BODY = ['class X { void x() {\n', '\n}}'];
const CLASS_BODY = ['class X {\n', '\n}'];
const C_BODY = ['void x() {\n', '\n}'];
/** A language whose name is also that of its package, after `@ast-grep/lang-`. */
const packaged = (name, extensions, more) => ({
    name,
    extensions: extensions.split(' '),
    grammar: { package: `@ast-grep/lang-${name.toLowerCase()}`, isOptional: more.isOptional },
    expando: '$',
    completions: [';', ' {}'],
    wrappers: [],
    ...more,
});
/** Outside a function, `free(x)` declares a variable. */
const LIKE_C = {
    expando: '_',
    wrappers: [C_BODY],
    inContext: { wrapper: [C_BODY[0], ';\n}'], selector: 'call_expression' },
};
export const LANGUAGES = [
    script('TypeScript', ['ts', 'mts', 'cts']),
    script('Tsx', ['tsx']),
    script('JavaScript', ['js', 'jsx', 'mjs', 'cjs']),
    {
        name: 'Python',
        grammar: { package: '@ast-grep/lang-python' },
        extensions: ['py', 'pyi'],
        expando: 'µ',
        completions: [': pass', ' pass'],
        wrappers: [
            ['try:\n pass\n', '\n'],
            ['', ' pass'],
        ],
    },
    {
        name: 'Go',
        grammar: { package: '@ast-grep/lang-go' },
        extensions: ['go'],
        expando: 'µ',
        completions: [' {}'],
        wrappers: [GO_BODY, ['func _() {\n', '\n}}'], ['type _ struct {\n', '\n}']],
        // Outside a function, `fmt.Println(x)` is a type conversion.
        inContext: { wrapper: GO_BODY, selector: 'call_expression' },
    },
    {
        name: 'Rust',
        grammar: { package: '@ast-grep/lang-rust' },
        extensions: ['rs'],
        expando: 'µ',
        completions: [' {}'],
        wrappers: [
            ['fn _f() {\n', '\n}'],
            ['fn _f() { match _v {\n', '\n}}'],
            ['struct _S {\n', '\n}'],
            ['fn _f() { _v\n', '\n}'],
        ],
    },
    {
        name: 'Css',
        extensions: ['css'],
        expando: '_',
        completions: [],
        wrappers: [CSS_BLOCK],
        inContext: { wrapper: CSS_BLOCK, selector: 'declaration' },
    },
    { name: 'Html', extensions: ['html', 'htm'], expando: 'z', completions: [], wrappers: [] },
    packaged('Java', 'java', { wrappers: [METHOD_BODY, CLASS_BODY] }),
    packaged('C', 'c h', LIKE_C),
    packaged('Php', 'php', { opening: '<?php ' }),
    packaged('Yaml', 'yaml yml', { mustBeNamed: true, completions: [] }),
    packaged('Json', 'json', {
        mustBeNamed: true,
        completions: [],
        inContext: { wrapper: ['{', '}'], selector: 'pair' },
    }),
    packaged('Cpp', 'cpp cc cxx hpp hh', { ...LIKE_C, isOptional: true }),
    packaged('CSharp', 'cs', { expando: 'µ', wrappers: [CLASS_BODY], isOptional: true }),
    packaged('Kotlin', 'kt kts', { expando: 'µ', isOptional: true }),
    packaged('Ruby', 'rb', { expando: 'µ', completions: ['\nend'], isOptional: true }),
    packaged('Bash', 'sh bash', { mustBeNamed: true, completions: [], isOptional: true }),
];
export function languageOf(path) {
    const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
    return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
export const installAdvice = ({ grammar, extensions }) => `the grammar for .${extensions[0]} files is not installed. Run \`dsh plugin --profile NAME add --ignore-scripts ${grammar?.package}\`, ` +
    `or for the command line \`npm install --save-dev --ignore-scripts ${grammar?.package}\`.`;
