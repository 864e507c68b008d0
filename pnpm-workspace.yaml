packages:
  - packages/*
  - apps/*
  - tools/*

# One command in a fresh clone installs and runs.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - better-sqlite3

# Both work without their install scripts.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
