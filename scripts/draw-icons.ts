// Redraws resources/icon.png from resources/icon.svg. electron-builder derives each system's icons from the PNG.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { findChromium } from './chromium.ts'

const resources = join(import.meta.dirname, '../resources')
const browser = await chromium.launch({ executablePath: findChromium() })
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } })
await page.setContent(`<body style="margin: 0">${readFileSync(join(resources, 'icon.svg'), 'utf8')}`)
await page.screenshot({ path: join(resources, 'icon.png'), omitBackground: true })
await browser.close()
