# Recorded from Paddle 3.3 by scripts/record.
d02c67a4: no kernel
d79e97ad: no kernel
b1381a15: no kernel
9becbe53: no kernel
ab7bb489: no kernel
50dd16df: no kernel
69773ed5: [f16 2x3x5 any any]
342cf003: [bf16 2x3x5 any any]
59e0340f: [f32 2x3x5 any any]
a2469659: [f64 2x3x5 any any]
55cdaf9b: [f32 2x3x5 any any]
f3cdc2fd: [f64 2x3x5 any any]
1ff5b1fd: no kernel
325cd163: no kernel
3b3f76a3: [f16 2x3x5 any any]
7c3e9d37: [f32 2x3x5 any any]
d66826d2: [f16 2x3x5 any any]
f49d153d: [f32 2x3x5 any any]
1c41bd72: [f16 2x3x5 any any]
eb64ebc4: [f32 2x3x5 any any]
1a6e8978: [f16 2x3x5 any any]
2af983a2: [f32 2x3x5 any any]
bddffc88: [f16 2x3x5 any any]
4afaaa3e: [f32 2x3x5 any any]
fbc61c1e: [f16 2x3x5 any any]
cb5116c4: [f32 2x3x5 any any]
4972f574: [f16 2x3x5 any any]
6b87c69b: [f32 2x3x5 any any]
8adf3678: [f16 2x3x5 any any]
ece99ab8: [f32 2x3x5 any any]
2b53748c: [f16 4101 any any]
66d34e58: [f32 4101 any any]
1d329a63: [f16 - any any]
50b2a0b7: [f32 - any any]
dc8d4c73: raises
5d7eda84: raises
