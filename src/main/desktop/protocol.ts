import { protocol } from 'electron'
import type { Host } from '#main/host/host.ts'

const scheme = 'app'
const appHost = 'ringside'
export const appUrl = `${scheme}://${appHost}/`

/** By protocol and host, because Node gives every `app://` URL the origin "null". */
export function isAppUrl(text: string): boolean {
  const url = URL.parse(text)
  return url?.protocol === `${scheme}:` && url.host === appHost
}

/** Before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme,
      privileges: {
        standard: true,
        secure: true,
        supportFetchAPI: true,
        codeCache: true,
      },
    },
  ])
}

/** After the app is ready. */
export function serveApp(host: Host): void {
  protocol.handle(scheme, ({ url }) =>
    isAppUrl(url) ? host.respond(new URL(url).pathname) : new Response(null, { status: 404 }),
  )
}
