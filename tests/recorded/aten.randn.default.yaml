# Recorded from PyTorch 2.13 by scripts/record.
d47be37f: raises
49dcde97: raises
36a6f4e1: raises
964fece0: raises
5697aadc: raises
67421f67: raises
1b1b5bd9: [f16 2x3x5 c any]
674d3cdd: [bf16 2x3x5 c any]
dbc31de5: [f32 2x3x5 c any]
ea16a85e: [f64 2x3x5 c any]
1a85a702: [f32 2x3x5 c any]
8e91f672: [f64 2x3x5 c any]
85cdb14f: raises
9dc345ef: raises
c25d6207: [f16 - c any]
fef4af3c: [f32 - c any]
b3025842: [f16 4101 c any]
5df559d6: [f32 4101 c any]
55ce7d20: raises
a242dd7c: raises
