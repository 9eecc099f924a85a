import { readFile, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { rulesFolders, writableRulesFolder } from '../../../core/discovery/places.js';
import { withName } from '../../../core/draft/file.js';
import { reasonOf } from '../../../core/problem.js';
import { parseRule } from '../../../core/rules/parse.js';
import { hostFileSystem } from '../../files/file-system.js';
const MAX_SUFFIX = 1000;
/** Finds the folder first, so that one that is out of reach costs no request to the model. */
export async function prepareSave({ ctx, shared }, { snapshot, rules }, origin) {
    const fs = ctx.get('fs');
    const folder = rulesFolders(snapshot.place, shared.config, shared.platform).find((candidate) => candidate.origin === origin);
    if (!fs || !folder)
        throw new Error('This profile has no file system to save a rule in.');
    const port = hostFileSystem(fs);
    const refuse = (error) => {
        throw new Error(`Cannot write to ${folder.shownAs}: ${reasonOf(error)}`, { cause: error });
    };
    if (origin === 'project')
        await writableRulesFolder(port, snapshot.place.root).catch(refuse);
    const taken = new Set([...rules.map(({ name }) => name), ...shared.config.ttsr.disabledRules]);
    const save = async (draft) => {
        // The user asked for this file, so the session's own sandbox, which guards against the model, does not apply.
        const policy = {
            mode: 'workspace-write',
            workspaceRoot: fs.processPath(await fs.resolve(folder.path)),
        };
        for (let count = 1; count <= MAX_SUFFIX; count++) {
            const name = count === 1 ? draft.slug : `${draft.slug}-${count}`;
            const path = join(folder.path, `${name}.md`);
            if (taken.has(name) || (await port.exists(path)))
                continue;
            const text = withName(draft.text, name);
            const target = await fs.resolve(path);
            await fs.writeText(target, text, { kind: 'createIfAbsent' }, undefined, policy);
            const { rule } = parseRule(name, text, {
                origin,
                path: `${folder.shownAs}/${name}.md`,
                parser: shared.platform.parser,
            });
            return { rule: { ...rule, file: fs.processPath(target) }, text };
        }
        throw new Error(`every name from ${draft.slug} on is taken`);
    };
    return (draft) => save(draft).catch(refuse);
}
/** `ctx.fs` cannot delete, so this is done locally, and only to a file that is still exactly what we wrote. */
export async function removeSaved({ ctx }, file, text) {
    const fs = ctx.get('fs');
    if (fs && !(await hostFileSystem(fs).exists(file)))
        return 'gone';
    const found = await readFile(file, 'utf8').catch(() => undefined);
    if (found !== text)
        return found === undefined ? 'out of reach' : 'edited';
    await unlink(file);
    return 'removed';
}
