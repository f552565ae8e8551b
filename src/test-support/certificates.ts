import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Certificates {
  root: string
  intermediate: string
  /** The server's own, for 127.0.0.1, localhost and *.test.example. */
  leaf: string
  /** The leaf and the intermediate, as a server should send them. */
  certificate: string
  key: string
}

/** Makes a three-link chain with openssl, and gives the paths of its PEM files. */
export function makeCertificates(folder: string): Certificates {
  const issue = (name: string, issuer: string | undefined, extensions: string[]): string => {
    const signer = issuer ? ['-CA', `${issuer}.pem`, '-CAkey', `${issuer}.key`] : []
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', `${name}.key`]
    const subject = ['-subj', `/CN=${name}`, '-days', '2', '-out', `${name}.pem`]
    const added = extensions.flatMap((extension) => ['-addext', extension])
    execFileSync('openssl', ['req', '-x509', ...key, ...subject, ...signer, ...added], { cwd: folder, stdio: 'pipe' })
    return join(folder, `${name}.pem`)
  }
  const root = issue('root', undefined, [])
  const intermediate = issue('intermediate', 'root', [])
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:*.test.example'
  const leaf = issue('leaf', 'intermediate', ['basicConstraints=CA:FALSE', names])
  const certificate = join(folder, 'chain.pem')
  writeFileSync(certificate, readFileSync(leaf, 'utf8') + readFileSync(intermediate, 'utf8'))
  return { root, intermediate, leaf, certificate, key: join(folder, 'leaf.key') }
}
