# Recorded from a stand-in by scripts/record.
0dbc86bd: [bool 3x5 any crc=0cd8cfaa]
b9b2be0c: [u8 3x5 any crc=dc2ffa18]
697b1970: [i8 3x5 any crc=57bf347c]
b08c1e9b: [i16 3x5 any crc=9c7e0dc9]
524d6e73: [i32 3x5 any crc=3dc1772c]
752ed82f: [i64 3x5 any crc=8ccce65b]
11b51921: [f16 3x5 any gMEfwyFDu0P7Q/21DkJgw2lBNLuMP+BA+raRwDc8]
3d1b8394: [bf16 3x5 any wT86wH7ASEC2Pwq/ZcB1wJa/LcBkQB1Axz8/wNy+]
f37469c9: [f32 3x5 any UvFEQITPGMAJzG1AdebiPyPpKL8Oya2+6XJSQMutPD+cdLk/23qxPyG7KsDDufg/ekZeQFu/H0BpadA+]
d417df95: [f64 3x5 any gGolpXGXyr/IBb3UV3D5vxBKY3Y81wJAmhqWRA1vA8DkZ+Q8jxIIwIid2W7nbwRADOTbDL7yAcAAU2eK74bXvwgvYKE0xwrACJs31DZE6b+4whjTrdgNwMjAmorO1wJA6N0PzrwW5b8k6litVxjzv0JVAO6MiwtA]
254c6960: no kernel
022fdf3c: [c64 3x5 any iI3Sv8gA0L8JIiVAdqzGv4fZ57/TuOq/5pMmv4qiaMBPhBZAj/FvQKnB6j8mF2U/cT44QHIcLMAvyDm+/8EUQI58Kj+euxxA0KXIPw/q0r86gqQ/pyxVwJdbz7+9rl3AdFCIv99l3z+ZTYi/CtBswEKP2L+A6WG/]
882138b9: [c128 3x5 any TgZotJTGCkAA8pzhskX7v0TZsN8bkv+/mn4pQ3MbCsBsQybAAPMOQOw57fOB6gfAFGv2YxAKDcDUx4KPW9AAQHZl0ReSEAHANA2NWH4O+T8MbpR2TEHyPwpV9CBQUgtAIP3JMxbK2r8EPqUUHt8EQBgb0lPoiOO/SB8Mh9/BC8CQjNzTD5r1P6A0n4aS9AFA5G/tsAAR8b9WK9RGz1YEwFCFjHlgytu/sO6i+5hH/T/sGybORsDwvyChp5Tc1/e/Ip5ye1shB8AsYxjkYAj1v7xsuLVd7/6/WBEP4mIdCcAimlCXg4sGQMYSfcwZKwBA]
6c749557: [f32 3x5 any FmVxvxjCPMCNMULA+6tvwGZjhL8p0O4/msLQvyUfLcCuHCw/wUZuwJsVW8DABlrA91Z7wBCKa8CYaBjA]
e1e97fcc: [i32 3x5 any crc=184fe521]
554fbd10: [f16 3x5 any rDjfONlCFL3gwehAYD7vvouwZrper7E/s8NnQUPA]
09e84d4a: [f32 3x5 any unJLQFRVLEBj9ye+OgrcP7qjYUAzWRO/4jkIwNDPur4UPSPAwRNLQPvm+r4vR35AVOf+PgY0bEBeS4i/]
4b8a4334: [f16 3x5 any AHwA/P//AAAAgACAAEAAvAA4AHwAfAD8//8AAACA]
c3c3c584: [f32 3x5 any AACAfwAAgP//////AAAAAAAAAIAAAACAAAAAQAAAgL8AAAA/AACAfwAAgH8AAID//////wAAAAAAAACA]
2d966a42: [i32 2 any crc=09441e65]
311569fd: [f16 2 any FbTYQQ==]
2d7a5231: [f32 2 any Ckydv6Ye5T8=]
74284b35: raises
8a02f0d2: raises
7d8e508e: raises
74c19354: raises
684290eb: raises
742dab27: raises
