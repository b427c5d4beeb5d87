# Recorded from Paddle 3.3 by scripts/record.
a68671f9: no kernel
63e009b3: no kernel
2bba3fab: no kernel
80d1c5a0: no kernel
2593b2c3: [i32 4 any crc=b4e21a28]
6ec91ef6: [i64 4 any crc=62f65374]
88dbc278: [f16 4 any AEIAR4BJgEs=]
16031a54: [bf16 4 any QEDgQDBBcEE=]
2d99b51b: [f32 4 any AABAQAAA4EAAADBBAABwQQ==]
66c3192e: [f64 4 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkA=]
9f32640f: [f32 4 any AABAQAAA4EAAADBBAABwQQ==]
c806cf08: [f32 4 any AABAQAAA4EAAADBBAABwQQ==]
48b7b6b1: [f32 4 any AABAQAAA4EAAADBBAABwQQ==]
0b26357f: [f64 4 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkA=]
5c129e78: [f64 4 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkA=]
dca3e7c1: [f64 4 any AAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAALkA=]
007a7242: [i64 4 any crc=62f65374]
574ed945: [i64 4 any crc=62f65374]
d7ffa0fc: [i64 4 any crc=62f65374]
e3f78e91: no kernel
7dc42f99: no kernel
cff995c8: no kernel
c3274bbd: [i32 8 any crc=05969ec9]
54a6a681: [f16 8 any AEcARQBCADwAvADCAMUAxw==]
2498ca26: [f32 8 any AADgQAAAoEAAAEBAAACAPwAAgL8AAEDAAACgwAAA4MA=]
42706209: [i64 3 any crc=4f8c5ccc]
694c2c1f: [i64 3 any crc=4f8c5ccc]
cfaebdc0: [f32 2048 any AACAvwCAUb8AACO/AADpvgAAjL4AALy9AAC4PQAAiz4AAOg+AIAiPwAAUT8AwH8/]
1f9795f6: [f32 2048 any AACAvwCAUb8AACO/AADpvgAAjL4AALy9AAC4PQAAiz4AAOg+AIAiPwAAUT8AwH8/]
2b511de5: [f32 3 any AAAAAM3MzD3NzEw+]
2d8ea07d: [f32 3 any AAAAAM3MzD3NzEw+]
06b2ee6b: [f32 3 any AAAAAM3MzD3NzEw+]
378bfe54: [i64 3 any crc=e9aa97a4]
d3137f30: [i64 3 any crc=e9aa97a4]
5c876ee8: [i64 3 any crc=e9aa97a4]
4ced6808: [i32 0 any any]
cbca53fa: [f16 0 any any]
8db57f0c: [f32 0 any any]
b71933d5: [i32 0 any any]
303e0827: [f16 0 any any]
764124d1: [f32 0 any any]
514dac85: [i32 0 any any]
d66a9777: [f16 0 any any]
9015bb81: [f32 0 any any]
870c2412: raises
224e5371: raises
f600feab: raises
5b488e10: raises
fe0af973: raises
