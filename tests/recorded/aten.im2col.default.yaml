# Recorded from PyTorch 2.13 by scripts/record.
2e09248c: [bool 2x12x10 c crc=8d844ef6]
a748ca4b: raises
873e3450: raises
eaa2996b: raises
cb31e8c3: raises
1ca7f998: raises
c545d3b5: [f16 2x12x10 c crc=27918438]
1a018dd9: [bf16 2x12x10 c crc=e645c03b]
e4d6a21d: [f32 2x12x10 c crc=7593b151]
3340b346: [f64 2x12x10 c crc=db20359c]
fe746457: no kernel
29e2750c: [c64 2x12x10 c crc=9d221fe7]
2ecbba37: [c128 2x12x10 c crc=58097722]
5431060c: [f32 2x12x10 c crc=5da8e972]
dbc0599c: [f16 2x12x10 c crc=2334d02e]
1adae23d: [f32 2x12x10 c crc=e81ef8fe]
04dbd0c9: [f16 27x196 c crc=951d854e]
235ecdfd: [f32 27x196 c crc=f9885e16]
5694c58a: [f16 36x32 c crc=e959a7de]
d1c85bfb: [f32 36x32 c crc=be909b63]
69d7ac66: [f16 0x4x1 c any]
4844ddce: [f32 0x4x1 c any]
77a2beac: raises
239f1d3d: raises
b5211aa1: raises
e11cb930: raises
6f9bf1b7: raises
0ea6f1bc: raises
