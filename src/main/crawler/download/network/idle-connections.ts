import type { Connection } from './connection.ts'

/** Open connections that wait for their host's next request. Past the limit, the longest unused is closed. */
export class IdleConnections {
  private readonly byOrigin = new Map<string, Connection[]>()
  private readonly byAge = new Set<Connection>()
  private limit: number

  constructor(limit: number) {
    this.limit = limit
  }

  take(origin: string, publicOnly: boolean): Connection | undefined {
    const connections = this.byOrigin.get(origin)
    for (let connection; (connection = connections?.pop());) {
      this.byAge.delete(connection)
      if (!connection.socket.destroyed && (connection.isPublic || !publicOnly)) return connection
      connection.socket.destroy()
    }
    return undefined
  }

  put(connection: Connection): void {
    const connections = this.byOrigin.get(connection.origin)
    if (connections) connections.push(connection)
    else this.byOrigin.set(connection.origin, [connection])
    if (this.byAge.add(connection).size > this.limit) this.lowerLimit(this.limit)
  }

  lowerLimit(limit: number): void {
    this.limit = Math.min(this.limit, limit)
    for (const oldest of this.byAge) {
      if (this.byAge.size <= this.limit) return
      this.byAge.delete(oldest)
      const connections = this.byOrigin.get(oldest.origin)
      connections?.shift()
      if (connections?.length === 0) this.byOrigin.delete(oldest.origin)
      oldest.socket.destroy()
    }
  }
}
