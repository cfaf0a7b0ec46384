import type { Page } from '@playwright/test';

export interface Heap {
  /** Of every kind, the browser's own included. */
  objects: number;
  /** The bytes of the scripts' data. Compiled code is left out: V8 makes more of it as a script gets hot. */
  data: number;
}

/** Sums up a heap snapshot, leaving out what is reached only through properties with the names in `aside`. */
export async function heapOf(page: Page, aside: readonly string[] = []): Promise<Heap> {
  const devtools = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await devtools.detach();

  // Nodes and edges are flat tables. Each node's edges follow those of the node before it.
  const { snapshot, nodes, edges, strings } = JSON.parse(chunks.join(''));
  const { node_fields, node_types, edge_fields, edge_types } = snapshot.meta;
  const ofNode = (node: number, field: string): number => nodes[node * node_fields.length + node_fields.indexOf(field)];
  const ofEdge = (edge: number, field: string): number => edges[edge * edge_fields.length + edge_fields.indexOf(field)];
  const firstEdges = [0];
  for (let node = 0; node < snapshot.node_count; node++) firstEdges.push(firstEdges[node] + ofNode(node, 'edge_count'));

  const reached = new Set([0]);
  let data = 0;
  for (const node of reached) {
    const kind = node_types[0][ofNode(node, 'type')];
    if (kind !== 'code' && kind !== 'native') data += ofNode(node, 'self_size');
    for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
      const link = edge_types[0][ofEdge(edge, 'type')];
      if (link === 'weak' || (link === 'property' && aside.includes(strings[ofEdge(edge, 'name_or_index')]))) continue;
      reached.add(ofEdge(edge, 'to_node') / node_fields.length);
    }
  }
  return { objects: reached.size, data };
}
