/** `names` has blanks between them. */
export const optionsNamed = ({ options }, names) => options.filter(({ name }) => ` ${names} `.includes(` ${name} `));
export const has = (command, names) => optionsNamed(command, names).length > 0;
export const valuesOf = (command, names) => optionsNamed(command, names).flatMap(({ value }) => value ?? []);
export const baseName = (program) => program.replace(/^.*[/\\]/s, '').replace(/\.(?:exe|cmd|bat)$/i, '');
/** The commands of every later stage of its pipeline. */
export function pipedFrom(command) {
    const later = new Set(command.next);
    for (const { next } of later)
        for (const further of next)
            later.add(further);
    return [...later];
}
export const withWrappers = (command) => [
    command,
    ...(command.wrapper ? withWrappers(command.wrapper) : []),
];
const IS_ABSOLUTE = /^(?:[/\\~]|[A-Za-z]:[/\\]|\$\{?HOME\b)/;
/** The path that a word names in a folder, if both are known. The home folder is left as `~`. */
export function pathIn(folder, { value, isOpen }) {
    const path = value
        .replace(/^\$(?:HOME|\{HOME\})(?=\/|$)/, '~')
        .replace(/^\$(?:PWD|\{PWD\}|\(pwd\))(?=\/|$)/, '.');
    if (path === '' || (isOpen && (path === value || /[$`]/.test(path))))
        return undefined;
    return IS_ABSOLUTE.test(path)
        ? path
        : folder === undefined
            ? undefined
            : folder === '.'
                ? path
                : `${folder}/${path}`;
}
