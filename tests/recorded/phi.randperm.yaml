# Recorded from Paddle 3.3 by scripts/record.
7745f0a2: no kernel
93f59497: no kernel
a0050259: no kernel
eb4d7589: no kernel
c8eb0ee7: [i32 100 any any]
7ebdd5eb: [i64 100 any any]
a758faa7: [f16 100 any any]
22f4f648: [bf16 100 any any]
84fe81c9: [f32 100 any any]
32a85ac5: [f64 100 any any]
da0d4cfe: [f32 100 any any]
4e191d8e: [f64 100 any any]
45455ab3: [i64 100 any any]
29087333: no kernel
bae3055c: [i64 0 any any]
fe97edd6: [i32 4101 any any]
4823afd9: raises
