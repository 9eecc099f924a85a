/** The fields without which an event cannot be judged. Each function throws the reason, which the user is told. */
import { type Arguments, asArguments, stringOf } from '../tools/tool.ts'

export function requiredText(payload: Arguments, key: string): string {
  const text = stringOf(payload[key])
  if (!text) throw new Error(`the event's ${key} is missing, or is no text`)
  return text
}

export const isJsonObject = (value: unknown): boolean => value === asArguments(value) && !Array.isArray(value)

/** The tool's name and arguments, in an event that asks about a call. */
export function requiredCall(payload: Arguments): [name: string, input: Arguments] {
  if (!isJsonObject(payload.tool_input)) throw new Error("the event's tool_input is missing, or is no object")
  return [requiredText(payload, 'tool_name'), asArguments(payload.tool_input)]
}
