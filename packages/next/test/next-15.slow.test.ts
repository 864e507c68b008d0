import { testProductionBuild } from './support/production.ts'

testProductionBuild({ major: 15, bundler: 'webpack', standalone: true })
