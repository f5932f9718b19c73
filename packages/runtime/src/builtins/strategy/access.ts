import { Broker } from '../../broker/broker.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';
import { price } from '../bars.ts';

/** The run's broker, which from its first use on trades through every bar. */
export const brokerOf = (b: Builder): Expression =>
  b.shared(brokerOf, () => {
    const broker = b.service(Broker);
    const path = b.atSetup(() => b.property('scalar', broker, 'path'));
    b.atBarStart(() => {
      const below = b.compare('less', price(b, 'high'), b.property('number', path, 'ceiling'));
      const above = b.compare('less', b.property('number', path, 'floor'), price(b, 'low'));
      b.when(b.not(b.and(below, above)), () => b.method('scalar', 'openBar', [broker], { observable: true }));
    });
    const book = b.atSetup(() => b.property('scalar', broker, 'book'));
    b.atCommit(() =>
      b.when(b.property('scalar', book, 'changed'), () =>
        b.method('scalar', 'closeBar', [broker], { observable: true }),
      ),
    );
    return broker;
  });
