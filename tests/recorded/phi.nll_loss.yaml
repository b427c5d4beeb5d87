# Recorded from Paddle 3.3 by scripts/record.
3d7334e1: no kernel
985dd782: no kernel
d68767e2: no kernel
72096f43: no kernel
57cda005: no kernel
ba3c45bd: no kernel
5288e649: [f16 - any ILw=, f16 - any AEY=]
979d9f34: [bf16 - any nb8=, bf16 - any wEA=]
774c290f: no kernel
9abdccb7: [f64 - any S58L2CQIyz8=, f64 - any AAAAAAAAGEA=]
c2c30ef0: [f32 - any Q+Agvw==, f32 - any AADAQA==]
fad51f42: [f16 - any //8=, f16 - any AEY=]
d094d98c: no kernel
8d2f40f6: raises
ca2b7ce4: [f16 - any BEA=, f16 - any VGg=]
e4c6261f: [f32 - any zEUAQA==, f32 - any i7yNRA==]
f22808cb: [f16 2x2x5 any QkIUPT0478NfQnY/c0E8w0w+tD/Hw0HDZ0MRsJ3AHsNAQlXDj78SPg==, f16 - any AAA=]
d5ad15ff: [f32 2x2x5 any Z9Vev4psLj/63dy+Hpkvv5mXcMDvstw/RmstQKCiWkCNoaU9+SaBvwUvKT1oWJ4/wakswLpWB8B7v/k/aUZEwC+7c0AHb9A/Nz3Fv5IEbUA=, f32 - any AAAAAA==]
e8478715: [f16 - any xjk=, f16 - any V8M=]
c9d4f6bd: [f32 - any nQFEQA==, f32 - any e8IIQA==]
b580b5e0: [f16 - any AAA=, f16 - any AAA=]
b9b6c3ae: [f32 - any AAAAAA==, f32 - any AAAAAA==]
c4e3d975: [f16 - any 578=, f16 - any AAA=]
4caa5fc5: [f32 - any HDAGvw==, f32 - any AAAAAA==]
f8a6e9c4: [f16 - any AAA=, f16 - any AAA=]
1a67992c: [f32 - any AAAAAA==, f32 - any AAAAAA==]
da445817: raises
ead352cd: raises
ebb86332: raises
16517857: raises
