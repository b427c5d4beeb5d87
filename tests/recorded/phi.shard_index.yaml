# Recorded from Paddle 3.3 by scripts/record.
9ec486e5: no kernel
7789e997: no kernel
d371dfed: no kernel
27643a66: no kernel
719be2b8: [i32 12x1 any crc=7167a7a6]
2b9a6fc8: [i64 12x1 any crc=da5633e9]
bf0761f6: no kernel
834c84cc: no kernel
e9f8b928: no kernel
b3f93458: no kernel
568d522a: [i64 12x1 any crc=234fe34e]
53b18ec5: [i32 2x5x1 any crc=460bc9cd]
75157ac2: [i64 2x5x1 any crc=3a339866]
9f8e5013: raises
63f28fa5: raises
4b654674: raises
b71999c2: raises
72d549b3: raises
7d0a8455: raises
0f629b9f: raises
00bd5679: raises
8c315e70: raises
53058c39: raises
