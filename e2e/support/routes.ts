export const routes = [
  '/election/player',
  '/election/complexity',
  '/election/editor',
  '/election/grading',
  '/crawler/crawl',
  '/crawler/lab',
  '/crawler/testbed',
  '/history/runs',
  '/history/report',
  '/history/bin',
  '/settings',
]
