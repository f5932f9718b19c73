import { CustomChart, LineChart } from 'echarts/charts';
import { GridComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import type { ChartDescription } from './description.ts';
import { layOut, spanOf } from './options.ts';

export function drawSvg(chart: ChartDescription, width: number, height: number): string {
  use([CustomChart, LineChart, GridComponent, SVGRenderer]);
  const picture = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    picture.setOption(layOut(chart, { ...spanOf(chart), width, height }).options);
    return picture.renderToSVGString();
  } finally {
    picture.dispose();
  }
}
