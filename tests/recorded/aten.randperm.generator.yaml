# Recorded from PyTorch 2.13 by scripts/record.
e672a272: raises
527c9ac3: [u8 100 c any]
82b53dbf: [i8 100 c any]
5b423a54: [i16 100 c any]
b9834abc: [i32 100 c any]
9ee0fce0: [i64 100 c any]
fa7b3dee: [f16 100 c any]
d6d5a75b: [bf16 100 c any]
18ba4d06: [f32 100 c any]
3fd9fb5a: [f64 100 c any]
04bd95a0: [f32 100 c any]
90a9c4d0: [f64 100 c any]
9bf583ed: [i64 100 c any]
a505bf19: raises
d54f75c4: [i64 100 c any]
98ec16b5: [i32 0 c any]
62b8e9fb: [f16 0 c any]
b4fc84f2: [f32 0 c any]
9959eba8: [i32 1 c any]
630d14e6: [f16 1 c any]
b54979ef: [f32 1 c any]
64810bc2: [i32 4101 c any]
e1a7c36d: raises
4f946857: [f32 4101 c any]
081987f5: raises
9987bf9d: raises
e08d4354: raises
76df954b: raises
922d5e4d: raises
