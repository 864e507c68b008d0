import { testHotReload } from './support/development.ts'

testHotReload({ major: 16, bundler: 'turbopack' })
