packages:
  - packages/*
  - apps/*

onlyBuiltDependencies:
  - esbuild

verifyDepsBeforeRun: install
