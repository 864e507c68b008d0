import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { root, samplesIn } from '../src/samples.ts'
import { typeCheck } from '../src/type-check.ts'

const read = (path) => readFileSync(join(root, path), 'utf8')
const pages = execFileSync(
  'git',
  ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'],
  { cwd: root, encoding: 'utf8' },
)
  .trim()
  .split('\n')

test('every sample compiles against the built packages', () => {
  const files = {}
  for (const page of pages) {
    for (const [index, { language, code, file, given }] of samplesIn(page).entries()) {
      if (!['ts', 'tsx', 'js'].includes(language)) continue
      const name = `${page}/${file ?? `sample-${index}.${language}`}`
      files[name in files ? name.replace(/[^/]*$/, `${index}-$&`) : name] = `${code}\n${given}`
    }
  }
  expect(Object.keys(files).length).toBeGreaterThan(40)
  expect(typeCheck('docs', files)).toBe('')
}, 120_000)

test('every shell sample parses', () => {
  const scripts = pages.flatMap(samplesIn).filter(({ language }) => language === 'sh')
  expect(scripts.length).toBeGreaterThan(10)
  for (const { code } of scripts) execFileSync('bash', ['-n'], { input: code })
})

test('every link leads to a file and a heading', () => {
  const anchorsIn = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page
        return existsSync(join(root, target)) && (!anchor || anchorsIn(target).includes(anchor))
          ? []
          : `${page}: ${link}`
      },
    ),
  )
  expect(broken).toEqual([])
})

test('the README lists every page', () => {
  expect(
    pages.filter((page) => page.startsWith('docs/') && !read('README.md').includes(`(${page})`)),
  ).toEqual([])
})

test.each([
  [
    'error code',
    'packages/core/src/errors.ts',
    /\| '(\w+)'/g,
    ['docs/errors.md', 'docs/sending.md'],
  ],
  ['option', 'packages/core/src/receiver/options.ts', /^ +(\w+)\??: /gm, ['docs/options.md']],
])('the reference has every %s', (_, source, pattern, pagesWith) => {
  const names = [...read(source).matchAll(pattern)].map(([, name]) => name)
  expect(names.length).toBeGreaterThan(10)
  expect(
    names.filter((name) => !pagesWith.some((page) => read(page).includes(`| \`${name}\` |`))),
  ).toEqual([])
})
