packages:
  - packages/*
  - apps/*
  - bench
  - release

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - msgpackr-extract

verifyDepsBeforeRun: install
