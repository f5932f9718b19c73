import type * as Checked from '@pyne/checker';
import { isCollection } from '@pyne/checker';
import type { Builder } from '../ir/builder.ts';
import type { Expression } from '../ir/program.ts';
import { type Journal, NO_ROLLBACK } from '../run/journal.ts';
import { lowerValue } from './expressions.ts';
import { lowerBinary } from './operators.ts';
import type { Scope } from './scope.ts';
import { fieldKey, formOf, naOf } from './values.ts';

function stopRollingBack(collection: { journal: Journal } | null): void {
  if (collection) collection.journal = NO_ROLLBACK;
}

/** A collection that a `varip` holds keeps its contents from tick to tick. An object's other fields do not. */
export function keepAcrossTicks(b: Builder, value: Expression, type: Checked.Type): void {
  if (isCollection(type)) b.invoke('scalar', stopRollingBack, [value], { mutates: true });
}

function lowerObject(scope: Scope, node: Checked.Expression, action: string): Expression {
  const object = scope.b.atom(lowerValue(scope, node));
  scope.blame(node.syntax);
  scope.b.ensurePresent(object, `Cannot ${action} an object that is na.`);
  return object;
}

export function readField(scope: Scope, { object, field }: Checked.FieldRead): Expression {
  const holder = lowerObject(scope, object, `read the field "${field.name}" of`);
  return scope.b.property(formOf(field.type), holder, fieldKey(scope.b, object.type, field));
}

export function assignField(scope: Scope, { target, value }: Checked.AssignField): Expression {
  const { b } = scope;
  const { field } = target;
  const key = fieldKey(b, target.object.type, field);
  const holder = b.hold(lowerObject(scope, target.object, `set the field "${field.name}" of`));
  const compound = value.kind === 'binary' && value.left === target;
  const result = b.atom(
    compound ? lowerBinary(scope, value, b.property(formOf(field.type), holder, key), false) : lowerValue(scope, value),
  );
  if (field.varip) keepAcrossTicks(b, result, field.type);
  else b.beforeChange(holder, [key]);
  b.store(holder, key, result);
  return result;
}

const keysOf = (b: Builder, type: Checked.ObjectType) => type.fields.map((field) => fieldKey(b, type, field));

export function lowerConstruct(scope: Scope, { type, values }: Checked.Construct): Expression {
  const { b } = scope;
  const fields = type.fields.map((field, i) => {
    const value = values[i] ? b.atom(lowerValue(scope, values[i])) : naOf(field.type, scope.version);
    if (field.varip) keepAcrossTicks(b, value, field.type);
    return value;
  });
  return b.record(keysOf(b, type), fields);
}

export function lowerCopy(scope: Scope, { type, object }: Checked.Copy): Expression {
  const { b } = scope;
  const original = lowerObject(scope, object, 'copy');
  return b.record(
    keysOf(b, type),
    type.fields.map((field) => b.property(formOf(field.type), original, fieldKey(b, type, field))),
  );
}
