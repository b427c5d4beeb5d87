# Recorded from Paddle 3.3 by scripts/record.
ed779d91: no kernel
cfbe02cb: no kernel
401ffce9: no kernel
52065123: no kernel
ab66e921: [i32 2x4x2 any crc=c35e6152, i64 2x4x2 any crc=d1e03899]
456d6184: [i64 2x4x2 any crc=aec76ede, i64 2x4x2 any crc=52a5db87]
dfec07b9: [f16 2x4x2 any crc=72f1362c, i64 2x4x2 any crc=1a8eaaab]
a9282005: [bf16 2x4x2 any crc=2be49522, i64 2x4x2 any crc=278f2954]
268cbfbb: [f32 2x4x2 any crc=f515da27, i64 2x4x2 any crc=a55f90a6]
c887371e: [f64 2x4x2 any crc=18de4b1f, i64 2x4x2 any crc=1ffa6c74]
e9162e5f: [f32 2x4x2 any crc=111f8431, i64 2x4x2 any crc=81595e25]
6344ce3d: [i32 2x4x2 any crc=647bfe1c, i64 2x4x2 any crc=93142334]
604e0c5e: [f16 2x4x2 any crc=eecf3147, i64 2x4x2 any crc=ba0909da]
bb916882: [f32 2x4x2 any crc=b60cf69f, i64 2x4x2 any crc=c430f5b3]
4022a463: [i32 2x4x2 any crc=cb2d9388, i64 2x4x2 any crc=57e72650]
fc02cbe1: [f16 2x4x2 any crc=3fa0273c, i64 2x4x2 any crc=ef81d6ba]
98afc1cb: [f32 2x4x2 any crc=62db5ade, i64 2x4x2 any crc=4eeda646]
4c913e4b: [f16 2x4x2 any crc=6ad88222, i64 2x4x2 any crc=d8586333]
397c556a: [f32 2x4x2 any crc=05e05d50, i64 2x4x2 any crc=d8586333]
0a25a957: [i32 3x5 any crc=67175f38, i64 3x5 any crc=2dbe29c8]
8f0361f8: [f16 3x5 any crc=a6855ca8, i64 3x5 any crc=ce85648a]
2130cac2: [f32 3x5 any crc=402f7606, i64 3x5 any crc=b79312d5]
d338d59e: [i32 2x50 any crc=ac191c11, i64 2x50 any crc=3093fb08]
2d984406: [f16 2x50 any crc=4eede761, i64 2x50 any crc=dc15aa09]
c36f4592: [f32 2x50 any crc=4b35022c, i64 2x50 any crc=d8f0b5a3]
7c50ec19: [i32 - any crc=169a2f2e, i64 - any crc=6522df69]
4913369b: [f16 - any crc=c3d53d18, i64 - any crc=6522df69]
3fcf7ad7: [f32 - any crc=092ca8b5, i64 - any crc=6522df69]
3bd493cd: [f32 2x2 any crc=3fb3c61a, i64 2x2 any crc=190a55ad]
58dea0fc: raises
1277b64f: raises
2ede7b74: raises
b1bd05c9: raises
fb14137a: raises
c7bdde41: raises
