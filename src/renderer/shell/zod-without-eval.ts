import { config } from 'zod'

// Before any schema exists: zod would otherwise probe for `eval`, which the content security policy forbids.
config({ jitless: true })
