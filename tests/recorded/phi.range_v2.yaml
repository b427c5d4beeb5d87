# Recorded from Paddle 3.3 by scripts/record.
a68671f9: no kernel
63e009b3: no kernel
2bba3fab: no kernel
80d1c5a0: no kernel
2593b2c3: [i32 5 any crc=b79b60e1]
6ec91ef6: [i64 5 any crc=8d085bc8]
88dbc278: [f16 5 any AEIAR4BJgEvATA==]
16031a54: [bf16 5 any QEDgQDBBcEGYQQ==]
2d99b51b: [f32 5 any AABAQAAA4EAAADBBAABwQQAAmEE=]
66c3192e: [f64 5 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkAAAAAAAAAzQA==]
9f32640f: [f32 5 any AABAQAAA4EAAADBBAABwQQAAmEE=]
c806cf08: [f32 5 any AABAQAAA4EAAADBBAABwQQAAmEE=]
48b7b6b1: [f32 5 any AABAQAAA4EAAADBBAABwQQAAmEE=]
0b26357f: [f64 5 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkAAAAAAAAAzQA==]
5c129e78: [f64 5 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkAAAAAAAAAzQA==]
dca3e7c1: [f64 5 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkAAAAAAAAAzQA==]
007a7242: [i64 5 any crc=8d085bc8]
574ed945: [i64 5 any crc=8d085bc8]
d7ffa0fc: [i64 5 any crc=8d085bc8]
e3f78e91: no kernel
7dc42f99: no kernel
cff995c8: no kernel
c3274bbd: [i32 8 any crc=05969ec9]
54a6a681: [f16 8 any AEcARQBCADwAvADCAMUAxw==]
2498ca26: [f32 8 any AADgQAAAoEAAAEBAAACAPwAAgL8AAEDAAACgwAAA4MA=]
42706209: [i64 4 any crc=9100120a]
694c2c1f: [i64 4 any crc=9100120a]
cfaebdc0: [f32 2049 any AACAvwCAUb8AACO/AADpvgAAjL4AALy9AAC6PQCAiz4AgOg+AMAiPwBAUT8AAIA/]
1f9795f6: [f32 2049 any AACAvwCAUb8AACO/AADpvgAAjL4AALy9AAC6PQCAiz4AgOg+AMAiPwBAUT8AAIA/]
2b511de5: [f32 4 any AAAAAM3MzD3NzEw+mpmZPg==]
2d8ea07d: [f32 4 any AAAAAM3MzD3NzEw+mpmZPg==]
06b2ee6b: [f32 4 any AAAAAM3MzD3NzEw+mpmZPg==]
378bfe54: [i64 4 any crc=6f31fe0c]
d3137f30: [i64 4 any crc=6f31fe0c]
5c876ee8: [i64 4 any crc=6f31fe0c]
4ced6808: [i32 1 any crc=8b4d1797]
cbca53fa: [f16 1 any AEA=]
8db57f0c: [f32 1 any AAAAQA==]
b71933d5: [i32 1 any crc=169a2f2e]
303e0827: [f16 0 any any]
764124d1: [f32 0 any any]
514dac85: raises
d66a9777: raises
9015bb81: raises
870c2412: raises
224e5371: raises
f600feab: raises
5b488e10: raises
fe0af973: raises
