const testWithFakeTimers = require('./fake-timers.cjs')

// The packages load while timers are fake, as they do with `fakeTimers.enableGlobally`.
function load(name) {
  const [folder, entry = 'index'] = name.split('/')
  jest.useFakeTimers()
  const loaded = require(`../../${folder}/dist/${entry}.cjs`)
  jest.useRealTimers()
  return loaded
}

testWithFakeTimers({ test, expect, timers: jest, load })
