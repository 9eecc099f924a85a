/**
 * Our part of the web app: a card for each thing that a rule does, a status in the composer with a panel behind
 * it, and commands' replies drawn in full. It only adds to the page, which keeps its plain rows if this fails.
 */
import type { ReactNode } from 'react'
import { CARD_ROWS } from './card.tsx'
import { connect } from './channel.ts'
import cardStyles from './cards.css'
import { CommandRow, EarlyCommand } from './command.tsx'
import { type Page, type SlotPlace, ROW_REGISTRIES, type RowDefinition } from './host.ts'
import { followLocale } from './language.ts'
import { Offer } from './offer.tsx'
import replyStyles from './replies.css'
import { runCommandsWith } from './run-command.ts'
import statusStyles from './status.css'
import { Approval, approvalPlace, COMPOSER } from './stand-ins/approval.tsx'
import { CoveringCards } from './stand-ins/cover.tsx'
import { DENIED_CALLS, DeniedCallRow } from './stand-ins/denied-call.tsx'
import { FAILED_TURNS, FailedTurn } from './stand-ins/failed-turn.tsx'
import { RULES_BLOCKS, RulesBlockRow } from './stand-ins/rules-block.tsx'
import standInStyles from './stand-ins/stand-ins.css'
import { StatusButton } from './status.tsx'
import styles from './styles.css'

function addStyles(): () => void {
  const element = document.head.appendChild(document.createElement('style'))
  element.textContent = styles + cardStyles + replyStyles + statusStyles + standInStyles
  return () => element.remove()
}

/** The host refuses to show the app at all if one of its plugins throws. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    console.warn('dsh-agents-rules:', error)
    return undefined
  }
}

export function apply(root: Page): void {
  const given = (services: string[], use: (page: Page) => void) =>
    root.inject(services, (page) => void attempt(() => use(page)))
  function fill<Props>(
    { slots }: Page,
    name: string,
    place: SlotPlace,
    view: (props: Props) => ReactNode,
    then?: () => void,
  ) {
    slots.inject(name, () => {
      const remove = attempt(() => slots.register({ name, ...place }, view))
      if (remove && then) attempt(then)
      return remove ?? (() => undefined)
    })
  }

  given(['locale'], (page) => page.effect(() => followLocale(page.locale)))
  given(['slots'], (page) => {
    page.effect(addStyles)
    for (const key of ['rules', 'omfg']) fill(page, 'conversation.chat.commandview', { key }, CommandRow)
    fill(page, 'conversation.input.dock', { id: 'agents-rules' }, EarlyCommand)
  })
  given(['slots', 'connection'], (page) => {
    connect(page.connection)
    fill(page, 'conversation.input.left', { id: 'agents-rules' }, StatusButton)
    fill(page, 'conversation.input.dock', { id: 'agents-rules-offer' }, Offer)
    fill(page, COMPOSER, approvalPlace(page.slots), Approval)
  })
  given(['remote', 'remote.commands'], (page) => runCommandsWith(page.remote.commands))
  for (const [service, registryOf] of Object.entries(ROW_REGISTRIES))
    given(['slots', service], (page) => {
      const addRows = <State, Props>(rows: RowDefinition<State>, view: (props: Props) => ReactNode) =>
        fill(page, 'conversation.chat.node', { key: rows.kind }, view, () => registryOf(page).register(rows))
      addRows(CARD_ROWS, CoveringCards)
      addRows(DENIED_CALLS, DeniedCallRow)
      addRows(FAILED_TURNS, FailedTurn)
      addRows(RULES_BLOCKS, RulesBlockRow)
    })
}
