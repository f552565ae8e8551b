import './platform/zod-without-eval.ts'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import './ui/tokens.css'
import './ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadForms } from './platform/forms.ts'
import { i18n } from './platform/i18n.ts'
import { pickUpJobs } from './platform/jobs.ts'
import { loadSettings } from './platform/settings.ts'
import { showError } from './platform/toasts.ts'
import AppShell from './shell/AppShell.vue'
import { router } from './shell/router.ts'

const app = createApp(AppShell).use(createPinia()).use(i18n).use(router)
app.config.errorHandler = showError

// A canvas does not redraw its text when a font arrives.
const font = document.fonts.load('1em "Inter Variable"', 'a')

// A lost link is shown by the shell, which must therefore mount either way.
void Promise.allSettled([loadSettings(), loadForms(), pickUpJobs(), router.isReady(), font]).then(() =>
  app.mount('#app'),
)
