# Recorded from Paddle 3.3 by scripts/record.
030ce80a: no kernel
edbf4277: no kernel
8110029f: no kernel
f8f28e44: no kernel
caa90224: no kernel
30ca6bdd: no kernel
c66090cc: [f16 2x3x5 any any]
5915ca0a: [bf16 2x3x5 any any]
f43b1cac: [f32 2x3x5 any any]
0e587555: [f64 2x3x5 any any]
d939b991: [f32 2x3x5 any any]
6103ad2b: [f16 2x2 any any]
23926dd3: [f32 2x2 any any]
cbad4bf9: [f16 0x3 any any]
e80b3097: [f32 0x3 any any]
45afc9f4: raises
487389f4: raises
