import type { Command } from 'commander'
import type { Installation } from '../installation.ts'

export function addCrawlerCommands(_program: Command, _installation: Installation): void {}
