export const blobOfFile = (mode = '', id) => mode.includes('100') ? id : undefined;
/** Reads the fields that git's diff commands give with `--raw -z --no-renames`. */
export function differencesIn(fields) {
    return fields.flatMap((record, at) => {
        if (at % 2 === 1)
            return [];
        const [oldMode, newMode, oldId, newId] = record.split(' ');
        const [before, after] = [blobOfFile(oldMode, oldId), blobOfFile(newMode, newId)];
        return (before ?? after) ? [{ path: fields[at + 1] ?? '', before, after }] : [];
    });
}
