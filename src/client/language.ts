import { inLanguage, type HumanLanguage, type Text } from '../messages/index.ts'
import { Notifier } from './notifier.ts'
import type { Locale } from './host.ts'

const notifier = new Notifier()
let isChinese = false

export function followLocale(locale: Locale): () => void {
  function update(): void {
    isChinese = locale.getLocale().active.startsWith('zh')
    notifier.announce()
  }
  update()
  return locale.subscribe(update)
}

export const useLanguage = (): HumanLanguage => notifier.use(() => (isChinese ? 'zh' : 'en'))

/** Gives a function that words a text in the app's language. */
export function useWords(): (text: Text) => string {
  const language = useLanguage()
  return (text) => inLanguage(language, text)
}
