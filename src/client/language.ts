import { inLanguage, type Text } from '../messages/index.ts'
import { Changes } from './changes.ts'
import type { Locale } from './host.ts'
import { inChinese } from './translate.ts'

const changes = new Changes()
let isChinese = false

export function followLocale(locale: Locale): () => void {
  function update(): void {
    isChinese = locale.getLocale().active.startsWith('zh')
    changes.announce()
  }
  update()
  return locale.subscribe(update)
}

const asItIs = (text: string): string => text

/** Gives a function that puts our English into the app's language. */
export const useSay = (): ((text: string) => string) => (changes.use(() => isChinese) ? inChinese : asItIs)

/** Gives a function that words a text in the app's language. */
export function useWords(): (text: Text) => string {
  const language = changes.use(() => (isChinese ? 'zh' : 'en'))
  return (text) => inLanguage(language, text)
}
