import './shell/zod-without-eval.ts'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import './ui/tokens.css'
import './ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadForms } from './shell/forms.ts'
import AppShell from './shell/frame/AppShell.vue'
import { router } from './shell/frame/router.ts'
import { pickUpJobs } from './shell/jobs.ts'
import { loadSettings } from './shell/settings.ts'
import { showError } from './shell/toasts.ts'

const app = createApp(AppShell).use(createPinia()).use(router)
app.config.errorHandler = showError

// A canvas does not redraw its text when a font arrives.
const font = document.fonts.load('1em "Inter Variable"', 'a')

// A lost link is shown by the shell, which must therefore mount either way.
void Promise.allSettled([loadSettings(), loadForms(), pickUpJobs(), router.isReady(), font]).then(() =>
  app.mount('#app'),
)
