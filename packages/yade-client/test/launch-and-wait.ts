import { launchYade, YadeClient } from '../src/index.ts';

// Launches a YADE, gives it a child, freezes it in a native call that holds the GIL, and prints both process ids.
const yade = await launchYade(JSON.parse(process.argv[2]));
const client = new YadeClient({ ...yade, requestTimeoutMs: 1000 });
const { result } = await client.executeCode("__import__('subprocess').Popen(['sleep', '600']).pid", {
  timeoutMs: 40_000,
});
await client.submitTask({ code: 'import ctypes\nwhile True: ctypes.PyDLL(None).sleep(600)' }).catch(() => {});
console.log(JSON.stringify([yade.pid, result]));
