const SECRET = /^(api_?key|(webhook_)?secret|(admin_?)?token|webhook(_url)?|authorization|password)$/;

/** A copy of some JSON with `***` for every secret, at any depth. */
export const redact = <Value>(value: Value): Value =>
  JSON.parse(
    JSON.stringify(value, (key, part) => (part && SECRET.test(key.toLowerCase().replaceAll('-', '_')) ? '***' : part)),
  );
