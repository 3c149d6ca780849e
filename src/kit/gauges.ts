/** What the last 3D frame cost, for the profiler. Null while no 3D picture is up. */
export const gauges: { drawing: { calls: number; triangles: number } | null } = { drawing: null };
