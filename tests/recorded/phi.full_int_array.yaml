# Recorded from Paddle 3.3 by scripts/record.
27db506d: no kernel
775b8aae: no kernel
19bf4b09: no kernel
ea5c35e9: no kernel
f6330e25: [i32 3 any crc=22d2545d]
5244ca25: [i64 3 any crc=38104073]
eab00d9a: no kernel
9d1880ad: no kernel
f6df3656: no kernel
52a8f256: no kernel
405423b8: no kernel
e423e7b8: no kernel
ef2bcdb6: no kernel
79d18e25: no kernel
edc5df55: no kernel
e6999868: [i64 3 any crc=38104073]
38aaa4ad: no kernel
ac3ca538: [i64 1 any crc=b43fcf93]
ff0f9862: [i32 0 any any]
