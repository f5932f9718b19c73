packages:
  - packages/*
  - apps/*
  - bench

onlyBuiltDependencies:
  - esbuild

verifyDepsBeforeRun: install
