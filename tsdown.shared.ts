import type { UserConfig } from 'tsdown'

/** What the packages and the root bundle are both built with. */
export const common: UserConfig = {
  // The usual stand-in for `import.meta.url` needs `__filename`, which is lost when CommonJS is bundled into an ES module.
  inputOptions: (options, format) =>
    format === 'cjs'
      ? {
          ...options,
          transform: { ...options.transform, define: { 'import.meta.url': 'undefined' } },
        }
      : options,
  checks: { legacyCjs: false, pluginTimings: false },
  logLevel: 'warn',
}
