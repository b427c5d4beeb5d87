# Recorded from a stand-in by scripts/record.
04d2db76: [i64 3x2 any crc=405bb294]
93ad446e: [i64 3x2 any crc=405bb294]
89d7ee4d: [i64 3x2 any crc=405bb294]
755ed6ea: [i64 3x2 any crc=405bb294]
e4368c0b: [i64 3x2 any crc=405bb294]
b00b06a7: [i64 3x2 any crc=405bb294]
6f992457: [i64 3x2 any crc=405bb294]
1d5b7146: [i64 3x2 any crc=405bb294]
fef17eb6: [i64 3x2 any crc=405bb294]
aaccf41a: [i64 3x2 any crc=405bb294]
419cd2e2: [i64 3x2 any crc=405bb294]
15a1584e: [i64 3x2 any crc=405bb294]
894d5c0e: [i64 3x2 any crc=405bb294]
2fbab203: [i64 3x2 any crc=405bb294]
c8abf15e: [i64 693x3 any crc=dfe2268e]
3da99555: [i64 0x1 any any]
90d57ea9: [i64 0x1 any any]
844f2012: [i64 0x1 any any]
d7dc0e1f: [i64 1x2 any crc=3fb3c61a]
ec6696ed: [i64 1x2 any crc=3fb3c61a]
8b346260: [i64 1x2 any crc=3fb3c61a]
f80d510d: raises
5571baf1: raises
41ebe44a: raises
678c8f45: raises
d32a4d99: raises
8f8dbdc3: raises
