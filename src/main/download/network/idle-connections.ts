import type { Connection } from './connection.ts'

/** Open connections that wait for their host's next request. Past the limit, those of the hosts met first are closed. */
export class IdleConnections {
  private readonly byOrigin = new Map<string, Connection[]>()
  private count = 0
  private limit: number

  constructor(limit: number) {
    this.limit = limit
  }

  take(origin: string, publicOnly: boolean): Connection | undefined {
    const connections = this.byOrigin.get(origin)
    for (let connection; (connection = connections?.pop());) {
      this.count--
      if (!connection.socket.destroyed && (connection.isPublic || !publicOnly)) return connection
      connection.socket.destroy()
    }
    return undefined
  }

  put(connection: Connection): void {
    if (this.count >= this.limit) this.closeDownTo(this.limit - 1)
    const connections = this.byOrigin.get(connection.origin)
    if (connections) connections.push(connection)
    else this.byOrigin.set(connection.origin, [connection])
    this.count++
  }

  lowerLimit(limit: number): void {
    this.limit = Math.min(this.limit, limit)
    this.closeDownTo(this.limit)
  }

  private closeDownTo(count: number): void {
    for (const [origin, connections] of this.byOrigin) {
      if (this.count <= count) return
      this.byOrigin.delete(origin)
      this.count -= connections.length
      for (const { socket } of connections) socket.destroy()
    }
  }
}
