# Recorded from Paddle 3.3 by scripts/record.
411e4009: no kernel
9c11d108: no kernel
07a4c578: [i8 3x5x24 any crc=43fbb080]
c7eef8a7: no kernel
3a07e3c2: no kernel
3ba61e36: no kernel
62e07eeb: [f16 3x5x24 any crc=d16aa47d]
88cae223: [bf16 3x5x24 any crc=92e88ea2]
9f09658e: [f32 3x5x24 any crc=3376a276]
9ea8987a: [f64 3x5x24 any crc=9d640874]
4adc1a75: no kernel
4b7de781: [c64 3x5x24 any crc=9e3e8d84]
7b3c9d70: [c128 3x5x24 any crc=23e6e847]
368b5aea: [f32 3x5x24 any crc=668909c3]
ae9c734b: [f16 3x5x24 any crc=b124b82a]
c5d59c00: [f32 3x5x24 any crc=0d015a72]
a8769688: [f32 3x5x24 any crc=f289467b]
0c5bd809: no kernel
6e0d6a7e: [f16 3x1x3 any crc=d94713df]
b991d0ca: [f32 3x1x3 any crc=98bfc387]
1cc04398: no kernel
1afe5000: raises
39a6c429: raises
