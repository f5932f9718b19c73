import { Broker } from '../../broker/broker.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';

/** The run's broker, which from its first use on trades through every bar. */
export const brokerOf = (b: Builder): Expression =>
  b.shared(brokerOf, () => {
    const broker = b.service(Broker);
    b.atBarStart(() => b.method('scalar', 'openBar', [broker], { observable: true }));
    const book = b.atSetup(() => b.property('scalar', broker, 'book'));
    b.atCommit(() =>
      b.when(b.property('scalar', book, 'changed'), () =>
        b.method('scalar', 'closeBar', [broker], { observable: true }),
      ),
    );
    return broker;
  });
