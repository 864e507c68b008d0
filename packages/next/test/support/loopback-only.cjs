// Preloaded into Next, whose dev server asks the npm registry for newer versions with no way to say no.
const { fetch } = globalThis
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input.url ?? input)
  if (!['', '127.0.0.1', 'localhost'].includes(hostname)) throw new Error('Tests stay on loopback.')
  return fetch(input, init)
}
