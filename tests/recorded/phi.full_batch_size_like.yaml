# Recorded from Paddle 3.3 by scripts/record.
7f9f5e7d: [bool 3x4 any crc=92c4d707]
68365cb1: no kernel
7fa85827: no kernel
32022d8c: no kernel
b55eb3fd: [i32 3x4 any crc=f288b395]
1229e23d: [i64 3x4 any crc=baf465ae]
0c01f754: no kernel
090dfda7: no kernel
8b5d6925: [f32 3x4 any crc=714ee130]
2c2a38e5: [f64 3x4 any crc=30a1ff42]
9ea3df6d: no kernel
39d48ead: no kernel
36dbf9c1: no kernel
30737a74: [f32 3x4 any crc=714ee130]
4e64679b: [f32 3x4 any crc=714ee130]
40105ced: [f32 3x4 any crc=714ee130]
61832d45: [f32 3x4 any crc=714ee130]
b4070e62: [f64 3x4 any crc=30a1ff42]
ba733514: [f64 3x4 any crc=30a1ff42]
9be044bc: [f64 3x4 any crc=30a1ff42]
8a9510ea: [i64 3x4 any crc=baf465ae]
84e12b9c: [i64 3x4 any crc=baf465ae]
a5725a34: [i64 3x4 any crc=baf465ae]
6ac07659: [bool 3x4 any crc=92c4d707]
d3a8d66b: [bool 3x4 any crc=92c4d707]
0b846ec0: [bool 3x4 any crc=92c4d707]
f0359962: [i32 3x4 any crc=023faeeb]
63262d81: no kernel
80d29577: [f32 3x4 any crc=0e4aa82d]
4f1fb7e8: [i32 3x4 any crc=16af0aa0]
768f179e: no kernel
22b2b40f: [f32 3x4 any crc=e9f960b9]
f1cb7c9b: [i32 3x4 any crc=8ad33d2a]
5e783893: no kernel
79fd25a7: [f32 3x4 any crc=20b2143b]
44d27c3d: no kernel
53f3ecf7: [f32 3x4 any crc=714ee130]
07e33679: [i32 2x0 any any]
3e73960f: [i32 2x0 any any]
6a4e359e: [i32 2x0 any any]
6caf9a98: [i64 2x3 any crc=c6111258]
553f3aee: [i64 2x3 any crc=c6111258]
0102997f: [i64 2x3 any crc=c6111258]
b2c237f8: raises
4fa5e68f: raises
03b91bba: raises
2e103a40: raises
064a3387: raises
81828e45: raises
