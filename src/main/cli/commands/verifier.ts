import type { Command } from 'commander'
import type { Installation } from '../installation.ts'

export function addVerifierCommands(_program: Command, _installation: Installation): void {}
