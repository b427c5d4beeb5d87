# Recorded from Paddle 3.3 by scripts/record.
cfb84dcb: no kernel
96cb668c: no kernel
b87679ad: no kernel
fe8a0183: no kernel
9dd08fb7: no kernel
6fc29944: no kernel
a81eb575: no kernel
44ce3b27: no kernel
cb443b41: [c64 - any crc=d8526fea]
39562db2: [c128 - any crc=925f5573]
85bea094: no kernel
05d3d65f: [c64 - any crc=889a5c49]
d496a560: no kernel
ab8a7497: [c64 2x3 any crc=8a758e5c]
f9d9f44f: no kernel
f405b44f: raises
ab0d2c1f: no kernel
f7efc102: raises
