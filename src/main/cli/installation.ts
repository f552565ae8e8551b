/** Where the rest of the program is. Only the entry point knows, since bundling moves every other file. */
export interface Installation {
  threadPath: string
  rendererFolder: string
}
