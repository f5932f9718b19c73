export { createYadeCatalog, type YadeCatalog, type YadeCatalogOptions } from './catalog.ts';
