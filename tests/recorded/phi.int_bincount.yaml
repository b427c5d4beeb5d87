# Recorded from a stand-in by scripts/record.
42f3a27e: [i64 8 any crc=3e072601]
328c395b: [i64 8 any crc=ff1b790b]
f8223586: [i64 8 any crc=dc1f169c]
718ef202: [i32 8500 any crc=2a7d5f24]
607cbb88: [i64 2 any crc=ecbb4b55]
0fbaa668: raises
9ba00798: raises
eafaf477: [i64 2 any crc=ecbb4b55]
56da9bf5: raises
327791df: raises
