import type { Problem } from '#shared/problem.ts'

const questions: Problem['code'][] = ['folder-unfinished', 'login-needed', 'queue-needed', 'queue-needed-unnamed']

/** Whether a crawl stopped, before any request, to ask something. */
export const isQuestion = (problem: Problem | undefined): boolean => !!problem && questions.includes(problem.code)
