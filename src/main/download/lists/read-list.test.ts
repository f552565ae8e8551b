import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import type { BadLine, ListSource } from '#shared/crawler/list.ts'
import { toCsv } from '#shared/csv.ts'
import { toProblem } from '#shared/problem.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { readList } from './read-list.ts'

function file(content: string | Uint8Array, name = 'list.txt'): ListSource {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return { kind: 'file', path }
}

async function read(source: ListSource | string, column?: string) {
  const links: string[] = []
  const bad: BadLine[] = []
  for await (const batch of readList(typeof source === 'string' ? { kind: 'text', text: source, column } : source)) {
    links.push(...batch.links)
    bad.push(...batch.badLines)
  }
  return { links, bad: bad.map(({ line, problem }) => `${line} ${problem.code}`), texts: bad.map(({ text }) => text) }
}
const refusal = (source: ListSource | string, column?: string) => read(source, column).then(() => undefined, toProblem)

const [a, b] = ['http://h.test/a.jpg', 'https://h.test/b.png']

describe('the same two links', () => {
  it.each([
    ['no final line end', `${a}\n${b}`],
    ['a byte-order mark and CRLF', `\ufeff${a}\r\n${b}\r\n`],
    ['CR line ends', `${a}\r${b}\r`],
    ['comments, blanks and spaces', `# "mine, ${a}\n\n  ${a}  # first\n// later\n\t\n\u00a0${b}\t\n`],
    ['quotes and brackets', `"${a}"\n<${b}>`],
    ['typographic and single quotes', `« ${a} »\n'${b}'`],
    ['a title', `Holiday photos, 2026\n\n${a}\n${b}`],
    ['a header', `URL\n${a}\n${b}`],
    ['capitals and fragments', `HTTP://H.TEST:80/a.jpg#top\nHttps://h.test/b.png`],
    ['captions after a space', `${a} a cat\n${b}  a dog`],
    ['a CSV', `id,url,label\n1,${a},cat\n2,${b},"dog, asleep"`],
    ['a CSV without a header', `${a},cat\n${b},dog`],
    ['semicolons and decimal commas', `Poids;Lien\n1,5;${a}\n2,5;${b}`],
    ['a TSV with commas in its text', `a cat, asleep\t${a}\na dog, awake\t${b}`],
    ['bars', `1|${a}\n2|${b}`],
    ['a title, empty rows and columns', `Photos;;\n;;\n;url;\n;${a};\n;;\n;${b};\n;;`],
    ['a separator line', `sep=;\nurl;label\n${a};x\n${b};y`],
    ['spaces around delimiters', `id , url\n1 , "${a}"\n2 , ${b}`],
    ['a caption over several lines', `label,url\n"one\n${b}\n""three""",${a}\nx,${b}`],
    ['a quote left open', `label,url\n"cat,${a}\n"dog",${b}`],
    ['a repeated header', `url,label\n${a},x\nurl,label\n${b},y`],
    ['a column named for images', `page_url,image_url,thumbnail\n${b},${a},${b}\n${a},${b},${a}`],
    ['names that start like comments', `name,url\n"#1 fan, photo",${a}\n# a comment\n#nofilter,${b}`],
    ['one such name among others', `# From, ${b}\nname,url\n#1 fan photo,${a}\n# Dogs, at last\ndog,${b}`],
    ['such a name and no header', `#1,${a}\n2,${b}\n# the end,`],
    ['a tag before a quoted cell', `tag,label,url\nx,y,${a}\n#sea,"calm, blue",${b}`],
    ['a link commented out', `url,label\n${a},x\n#${a}?old,y\n${b},z`],
    ['a quote in a comment', `label,url\n# see,"this\nx,${a}\ny",${b}`],
    ['one column named for links', `url,notes\n${a},${b}\n${b},`],
  ])('with %s', async (_, text) => {
    expect(await read(file(text))).toMatchObject({ links: [a, b], bad: [] })
    expect(await read(text)).toMatchObject({ links: [a, b], bad: [] })
  })
})

it.each([
  'http://h.test/w_200,h_100/a.jpg',
  'http://h.test/a.jpg?crop=1,2,3,4',
  'http://h.test/a.jpg?auto=format,compress',
  'http://h.test/iiif/full/200,/0/default.jpg',
  'http://h.test/a.jpg;jsessionid=12',
  'http://h.test/a;b.jpg',
  'http://h.test/a,b.jpg?size=1,2',
  'http://h.test/proxy?u=http://other.test/a.jpg',
])('keeps %s whole', async (link) => {
  for (const text of [link, `url\n${link}\n${link}`, `Images, summer\n${link}`, `id,url\n1,${link}`, `"${link}",x`])
    expect(new Set((await read(text)).links)).toEqual(new Set([link]))
})

it('cuts a link without an extension where the header says that a column follows', async () => {
  expect((await read('url,label\nhttp://h.test/?id=1,cat')).links).toEqual(['http://h.test/?id=1'])
})

it('encodes spaces and accents once', async () => {
  const { links } = await read('http://h.test/mon été.jpg\nhttp://h.test/x%20y.jpg\nhttp://h.test/Nice, France.jpg')
  expect(links.map((link) => link.slice(13))).toEqual(['/mon%20%C3%A9t%C3%A9.jpg', '/x%20y.jpg', '/Nice,%20France.jpg'])
})

it('reports bad lines by number, without passwords, and reads the rest', async () => {
  const lines = ['www.h.test/a.jpg', a, 'oops', 'ftp://me:secret@h.test/', 'http://h:port/', `${a} ${b}`]
  const { links, bad, texts } = await read(
    [...lines, a + 'x'.repeat(9000), `data:${'x'.repeat(300_000)}`, `${a},${b}`, b, a].join('\r\n'),
  )
  expect(links).toEqual([a, b, a])
  expect(bad).toEqual([
    '1 line-not-a-link',
    '3 line-not-a-link',
    '4 line-other-scheme',
    '5 line-invalid-link',
    '6 line-several-links',
    '7 line-too-long',
    '8 line-too-long',
    '9 line-several-links',
  ])
  expect(texts[2]).toBe('ftp://h.test/')
  expect((await read(`http://me:se/cr#et@h.test/a.jpg\n${a}`)).texts).toEqual(['http://h.test/a.jpg'])
})

it('counts the lines inside a quoted cell', async () => {
  expect((await read(`label,url\n"x\ny",${a}\nz,\nw,${b}`)).bad).toEqual(['4 line-not-a-link'])
})

it('never requests a link whose accents were lost', async () => {
  const source = file(Buffer.from(`été,${a}\nx,http://h.test/été.jpg`, 'latin1'))
  expect(await read(source)).toMatchObject({ links: [a], bad: ['2 line-not-utf8'] })
})

it('reads the UTF-16 that Excel saves as Unicode text, and its other byte order', async () => {
  const bytes = Buffer.from(`\ufeffNom\tLien\r\n${'😀\thttp://h.test/é.jpg\r\n'.repeat(5000)}`, 'utf16le')
  const links = new Array(5000).fill('http://h.test/%C3%A9.jpg')
  expect(await read(file(bytes))).toMatchObject({ links, bad: [] })
  expect(await read(file(bytes.swap16()))).toMatchObject({ links, bad: [] })
})

it.each([`1,cat,\n2,dog,${a}`, `1;missing\n2;${a}`, `cat,n/a\ndog,${a}`, `cat\tNULL\ndog\t${a}`, `#N/A,cat\n${a},dog`])(
  'takes for no header the first row of %j',
  async (text) => {
    const { value } = await readList({ kind: 'text', text }).next()
    expect(value).toMatchObject({ links: [a], badLines: [{ line: 1 }], column: { header: undefined } })
  },
)

it('asks which of several link columns is meant', async () => {
  const text = `Avant,Après\n${a},${b}`
  expect(await refusal(text)).toEqual({ code: 'list-several-columns', values: { columns: '1 (Avant), 2 (Après)' } })
  expect((await read(text, 'apres')).links).toEqual([b])
  expect((await read(text, '1')).links).toEqual([a])
  expect((await refusal(text, 'url'))?.code).toBe('list-unknown-column')
  expect((await refusal(`${a}\t${b}`))?.code).toBe('list-several-columns')
})

describe('the column of images', () => {
  const [bare, site, page] = ['http://h.test/u/7', 'http://site.test/', 'http://h.test/7.html']
  it.each([
    ['name,profile_image_url,website_url', `x,${bare},${site}`, 2],
    ['name,website_url,profileImageUrl', `x,${bare},${bare}`, 3],
    ['Nom;Site web;Photo de profil', `x;${bare};${bare}`, 3],
    ['Page de l’image;Lien du visuel', `${bare};${bare}`, 2],
    ['url,avatar_url,blog', `${bare},${bare},${site}`, 2],
    ['author_avatar,url', `${a},${b}`, 2],
    ['profile_image_url,image_url', `${a},${bare}`, 2],
    ['Site,Photo (.jpg)', `${site},${bare}`, 2],
    ['thumbnail,url', `${a},${bare}`, 2],
    ['url,thumbnail', `${page},${a}`, 2],
    ['url,visual', `${bare},${a}`, 2],
    ['OriginalLandingURL,OriginalURL,AuthorProfileURL', `${bare},${bare},${bare}`, 2],
    ['Ville;2024;Carte', `x;12;${a}`, 3],
    ['0,1', `7,${a}`, 2],
    ['#,Avant,Après', `1,${page},${a}`, 3],
  ])('of %s is found, and named', async (header, row, position) => {
    const { value } = await readList({ kind: 'text', text: `${header}\n${row}` }).next()
    expect(value.column).toEqual({ position, header: header.split(/[,;]/)[position - 1] })
    expect(value.links).toEqual([row.split(/[,;]/)[position - 1]])
  })

  it('is told by its links where there is no header, and a plain list has none', async () => {
    const first = async (text: string) => (await readList({ kind: 'text', text }).next()).value
    expect(await first(`${page}\t${a}`)).toMatchObject({ links: [a], column: { position: 2 } })
    expect((await first(`url\n${a}`)).column).toBeUndefined()
  })

  it('is not made up for by a link in another', async () => {
    const rows = `image,notes\n${`${a},\n`.repeat(300)},${site}`
    expect(await read(rows)).toMatchObject({ links: new Array(300).fill(a), bad: ['302 line-not-a-link'] })
  })

  it('is asked for when two are as likely', async () => {
    expect((await refusal(`photo_url,image_url\n${a},${b}`))?.values).toEqual({
      columns: '1 (photo_url), 2 (image_url)',
    })
  })
})

it.each([
  ['name,url', 'cat,no photo'],
  ['name,url', 'cat,www.h.test/photo.jpg'],
  ['name,where', 'cat,'],
  ['name,where', 'cat,n/a'],
  [',url', '0,n/a'],
  ['name,url', '#nofilter,'],
  ['url,name', '#N/A,cat'],
])('under %j reports a first row %j, which has no link', async (header, row) => {
  const good = header.startsWith('url') ? `${a},x` : `x,${a}`
  expect(await read(`${header}\n${`${row}\n`.repeat(60)}${good}`)).toMatchObject({
    links: [a],
    bad: Array.from({ length: 60 }, (_, index) => `${index + 2} line-not-a-link`),
  })
})

it('names what is wrong with a file that is no list', async () => {
  const format = async (source: ListSource) => (await refusal(source))?.values?.format
  expect(await format(file(zipSync({ 'xl/workbook.xml': new Uint8Array(9) }), 'links.xlsx'))).toBe('XLSX')
  expect(await format(file(Buffer.from('89504e470d0a1a0a0000', 'hex')))).toBe('PNG')
  expect((await refusal(file(Buffer.from(a, 'utf16le'))))?.code).toBe('list-not-text')
  expect((await refusal(file('')))?.code).toBe('list-empty')
  expect((await refusal('# nothing\n\n'))?.code).toBe('list-empty')
  expect((await refusal('url\nh.test/a.jpg'))?.values).toEqual({ line: 2, text: 'h.test/a.jpg' })
  expect((await refusal({ kind: 'file', path: scratchFolder() }))?.code).toBe('file-is-folder')
  expect((await refusal({ kind: 'file', path: join(scratchFolder(), 'none') }))?.code).toBe('file-not-found')
})

it('reads no further than it is asked', async () => {
  const batches = readList(file(`${a}\n`.repeat(500_000)))
  const { value } = await batches.next()
  await batches.return(undefined)
  expect(value.links.length).toBeLessThan(10_000)
  expect(value.fraction).toBeLessThan(0.02)
})

it('reads back any table that a spreadsheet writes, wherever its pieces are cut', async () => {
  const caption = fc.string({ unit: fc.constantFrom('é', 'a', ' ', ',', ';', '"', '\n', '\t', '😀'), maxLength: 30 })
  await fc.assert(
    fc.property(fc.array(caption, { minLength: 1 }), fc.constantFrom('en', 'fr'), async (captions, language) => {
      const links = Array.from({ length: 4000 }, (_, index) => `http://h.test/a,b;c/${index}`)
      const rows = links.map((link, index) => [captions[index % captions.length], link])
      const result = await read(file(toCsv([['caption', 'url'], ...rows], language)))
      expect(result.bad).toEqual([])
      expect(result.links).toEqual(links)
    }),
    { numRuns: 20 },
  )
})
