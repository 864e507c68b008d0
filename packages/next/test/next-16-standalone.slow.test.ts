import { testProductionBuild } from './support/production.ts'

testProductionBuild({ major: 16, bundler: 'turbopack', standalone: true })
