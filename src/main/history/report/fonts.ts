import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline'
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline'
// The self-contained build: the one for Node reads data files from beside its own source.
import pdfmake from 'pdfmake/build/pdfmake.js'
import { mathFont, textFont } from './page.ts'

/** What pdfmake has and its typings lack. */
interface FontProvider {
  provideFont(
    family: string,
    bold: boolean,
    italics: boolean,
  ): { font: { hasGlyphForCodePoint(code: number): boolean } }
}

function addFont(family: string, regularUrl: string, boldUrl = regularUrl): void {
  const [normal, bold] = [family, `${family} bold`]
  pdfmake.addVirtualFileSystem({ [normal]: regularUrl.split(',')[1], [bold]: boldUrl.split(',')[1] })
  pdfmake.addFonts({ [family]: { normal, italics: normal, bold, bolditalics: bold } })
}

async function lackedBy(family: string, characters: string[]): Promise<string[]> {
  const blank = await pdfmake.createPdf({ content: [], defaultStyle: { font: family } }).getStream()
  const { font } = (blank as unknown as FontProvider).provideFont(family, false, false)
  return characters.filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))
}

/** Loads the fonts that a text needs. Gives the characters that only the mathematical one draws, and those that none does. */
export async function loadFonts(text: string): Promise<{ signs: string[]; missing: string[] }> {
  addFont(textFont, regular, bold)
  const unusual = await lackedBy(textFont, [...new Set(text.match(/[^ -~\p{C}]/gu))])
  if (unusual.length === 0) return { signs: [], missing: [] }
  const math = await import('@expo-google-fonts/noto-sans-math/400Regular/NotoSansMath_400Regular.ttf?inline')
  addFont(mathFont, math.default)
  const missing = await lackedBy(mathFont, unusual)
  return { signs: unusual.filter((character) => !missing.includes(character)), missing }
}
