/** A header value. `raw` is its source text, for the keys that must not be read as YAML would. */
export type Value = { line: number; raw: string } & (
  | { type: 'text'; text: string; quoted: boolean; typed?: unknown }
  | { type: 'list'; items: Value[] }
  | { type: 'mapping'; fields: Field[] }
)

export interface Field {
  key: string
  line: number
  value: Value
}

/** Plain data, with YAML's numbers, booleans and nulls except under the keys that `keepsText` names. */
export function toData(value: Value, keepsText?: RegExp, key = ''): unknown {
  if (value.type === 'list') return value.items.map((item) => toData(item, keepsText, key))
  if (value.type === 'mapping') {
    return Object.fromEntries(
      value.fields.map((field) => [field.key, toData(field.value, keepsText, field.key)]),
    )
  }
  return value.typed === undefined || keepsText?.test(key) ? value.text : value.typed
}

/** A text without its quotes, and anything else as it was typed. */
export const textOf = (value: Value): string => (value.type === 'text' ? value.text : value.raw)
