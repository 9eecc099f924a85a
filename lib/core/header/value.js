/** Plain data, with YAML's numbers, booleans and nulls except under the keys that `keepsText` names. */
export function toData(value, keepsText, key = '') {
    if (value.type === 'list')
        return value.items.map((item) => toData(item, keepsText, key));
    if (value.type === 'mapping') {
        return Object.fromEntries(value.fields.map((field) => [field.key, toData(field.value, keepsText, field.key)]));
    }
    return value.typed === undefined || keepsText?.test(key) ? value.text : value.typed;
}
