packages:
  - packages/*
  - apps/*
  - bench
  - release

onlyBuiltDependencies:
  - esbuild

verifyDepsBeforeRun: install
