export type { UrlStatus } from './results.ts'
