# Recorded from Paddle 3.3 by scripts/record.
ac2cc33d: no kernel
ab9e3334: no kernel
cd38be8c: no kernel
e7ec1aca: no kernel
d77b1010: no kernel
2cddb246: no kernel
15779a4c: [f16 2x3x5 any any]
482c549a: [bf16 2x3x5 any any]
25e09096: [f32 2x3x5 any any]
de4632c0: [f64 2x3x5 any any]
d894f564: [f16 2x3x5 any any]
e803ffbe: [f32 2x3x5 any any]
3efd4a53: [f16 2x3x5 any any]
0e6a4089: [f32 2x3x5 any any]
8d9e8c89: [f32 2x3x5 any any]
198addf9: [f64 2x3x5 any any]
12d69ac4: no kernel
e73e046c: no kernel
e5ef75a9: [f16 4101 any any]
12ca231f: [f32 4101 any any]
3a097ac2: [f16 - any any]
1951eeeb: [f32 - any any]
71f46fc5: raises
86d13973: raises
