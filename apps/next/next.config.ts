import type { NextConfig } from 'next'

export default {
  // Left on, these have Next ask the npm registry for upgrades and write files into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig
