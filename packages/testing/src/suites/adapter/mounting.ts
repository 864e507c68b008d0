import { strict as assert } from 'node:assert'
import { SIGNATURE } from './client.ts'
import type { Cases, Site } from './site.ts'

const UNSIGNED = { [SIGNATURE]: undefined }
const ECHO = { path: '/echo', body: 'for the app' }

const SPELLINGS = [
  ...['/hook', '/hook/', '/hook//', '//hook', '/HOOK', '/hook?a=/b', '/hook#a', '/hook;a=b'],
  ...['/%68ook', '/%2568ook', '/hook%2F', '/hook%20', '/hook\\', '/hook\\#', '/hoo%E2%84%AA'],
  ...['/./hook', '/a/../hook', '/a/%2e%2e/hook', '/hook/.', '/hook;/../a', '/hook?/../a'],
  ...['/hook/..', '/hook/../x', '/hook/%2e%2e/x', '/a/../hook/%2e%2e/x', '/a%2Fb/../hook'],
  ...['http://127.0.0.1/hook', 'HTTP://a@127.0.0.1:1/hook/?a', 'http:///hook', '//127.0.0.1/hook'],
]

const BELOW = [
  ...['/hook/x', '/HOOK/x/y/', '/hook//x', '/hook;a/x', '/hook%2Fx', 'http://127.0.0.1/hook/x'],
  ...['/hook/x/../y', '/a/../hook/x'],
]

async function assertEchoes(site: Site, headers = {}): Promise<void> {
  const answer = await site.send({ ...ECHO, headers: { 'content-type': 'text/plain', ...headers } })
  assert.deepEqual([answer.status, answer.body], [200, ECHO.body])
}

export const mountingCases: Cases = {
  async 'on a route or with `path`, it answers everything there and nothing else'(start) {
    for (const guard of [undefined, () => 204]) {
      for (const [options, mount] of [
        [{}, 'route'],
        [{ path: '/hook' }, 'app'],
      ] as const) {
        const site = await start(options, { mount, guard })
        await site.expect({}, 204)
        await site.expect({ headers: UNSIGNED }, 400, 'signature_missing')
        await site.expect({ method: 'GET', body: '', headers: UNSIGNED }, 405, 'method_not_allowed')
        assert.equal((await site.send({ path: '/hooks' })).status, 404)
        if (mount === 'app') await assertEchoes(site)
        assert.equal(site.outcomes.length, 3)
      }
    }
  },

  async 'bare, it takes signed requests and leaves the rest unread'(start) {
    const site = await start({}, { mount: 'app' })
    await site.expect({ path: '/anywhere' }, 204)
    await site.expect({ path: '/echo', secret: 'other' }, 400, 'signature_mismatch')
    await assertEchoes(site, UNSIGNED)
    assert.equal((await site.send({ headers: UNSIGNED })).status, 404)
  },

  async 'a bare guard covers the whole app, and says how to narrow it'(start) {
    const site = await start({}, { mount: 'app', guard: () => 200 })
    await site.expect({}, 200)
    const { message } = await site.expect({ ...ECHO, headers: UNSIGNED }, 400, 'signature_missing')
    assert.match(message ?? '', /narrow it with `path`/)
  },

  async 'a guard covers the paths below its `path`, and `on` does not'(start) {
    const guarded = await start({ path: '/hook' }, { mount: 'app', guard: () => 200 })
    for (const path of BELOW)
      await guarded.expect({ path, headers: UNSIGNED }, 400, 'signature_missing')
    const inline = await start({ path: '/hook' }, { mount: 'app' })
    assert.equal((await inline.send({ path: '/hook/x' })).status, 404)
  },

  async 'a guard with `path` fails closed for every spelling of the URL'(start) {
    const site = await start({ path: '/hook' }, { mount: 'app', guard: () => 200 })
    for (const path of SPELLINGS) {
      const { status } = await site.send({ path, headers: UNSIGNED })
      assert.ok(status >= 300, `${path} got ${status}`)
      assert.equal(site.runs.length, 0, `${path} reached the app`)
    }
    await site.expect({ path: '/hook?a=b' }, 200)
  },
}
