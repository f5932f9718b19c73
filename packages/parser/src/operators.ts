import { LIMITS } from './limits.ts';
import { Fault, messages } from './messages.ts';
import type { BinaryOperator, Expression } from './syntax.ts';
import { Kind, type Token } from './token.ts';

/** How tightly each binary operator binds. All group from the left; `?:` is looser and groups from the right. */
export const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  or: 1,
  and: 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
};

/** An operator that waits for its right side. `chain` counts it and the operators that it extends. */
interface OpenBinary {
  readonly left: Expression;
  readonly operator: BinaryOperator;
  readonly chain: number;
}

interface OpenConditional {
  readonly question: Token;
  readonly condition: Expression;
  whenTrue: Expression | undefined;
}

/** Folds a flat list of operands and operators into a tree. It keeps its own stacks, as the list may be long. */
export class OperatorFold {
  private readonly binaries: OpenBinary[] = [];
  private readonly conditionals: OpenConditional[] = [];
  private value: Expression;
  private chain = 0;

  constructor(first: Expression) {
    this.value = first;
  }

  add(infix: Token, operand: Expression): void {
    if (infix.kind === Kind.question) {
      this.closeBinaries(0);
      if (this.conditionals.length >= LIMITS.chain) throw new Fault(infix, messages.chainTooLong('`?:`'));
      this.conditionals.push({ question: infix, condition: this.value, whenTrue: undefined });
    } else if (infix.kind === Kind.colon) {
      const open = this.closeConditionals();
      if (!open) throw new Fault(infix, messages.missingQuestion());
      open.whenTrue = this.value;
    } else {
      const operator = infix.text as BinaryOperator;
      this.closeBinaries(PRECEDENCE[operator]);
      if (this.chain >= LIMITS.chain) throw new Fault(infix, messages.chainTooLong('operators'));
      this.binaries.push({ left: this.value, operator, chain: this.chain + 1 });
    }
    this.value = operand;
    this.chain = 0;
  }

  finish(): Expression {
    const open = this.closeConditionals();
    if (open) throw new Fault(open.question, messages.missingColon());
    return this.value;
  }

  private closeBinaries(precedence: number): void {
    for (
      let open = this.binaries.at(-1);
      open && PRECEDENCE[open.operator] >= precedence;
      open = this.binaries.at(-1)
    ) {
      const { left, operator } = open;
      this.value = { kind: 'Binary', start: left.start, end: this.value.end, operator, left, right: this.value };
      this.chain = open.chain;
      this.binaries.pop();
    }
  }

  /** Closes everything back to the last `?` that still lacks its `:`, and gives that one. */
  private closeConditionals(): OpenConditional | undefined {
    this.closeBinaries(0);
    let open = this.conditionals.at(-1);
    for (; open?.whenTrue; open = this.conditionals.at(-1)) {
      const { condition, whenTrue } = open;
      const whenFalse = this.value;
      this.value = { kind: 'Conditional', start: condition.start, end: whenFalse.end, condition, whenTrue, whenFalse };
      this.conditionals.pop();
    }
    return open;
  }
}
