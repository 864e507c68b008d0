import { testHotReload } from './support/development.ts'

testHotReload({ major: 15, bundler: 'webpack' })
