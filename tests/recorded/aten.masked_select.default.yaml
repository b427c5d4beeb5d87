# Recorded from PyTorch 2.13 by scripts/record.
8c838733: [bool 161 c crc=5c476494]
51ba40ff: [u8 177 c crc=eeb33e3e]
308faaed: [i8 188 c crc=a285ec2b]
904c675b: [i16 159 c crc=ba929cb7]
4b930387: [i32 163 c crc=273fa605]
e041bc30: [i64 165 c crc=119df59f]
4899c1e4: [f16 169 c crc=93497a21]
90edbfee: [bf16 148 c crc=0f54b4af]
9346a538: [f32 171 c crc=663fa2c9]
38941a8f: [f64 169 c crc=91647987]
db0a38ad: [c32 147 c crc=88621f4c]
70d8871a: [c64 162 c crc=0a3234fd]
951c4086: [c128 168 c crc=48febb12]
440ffd4a: [f32 164 c crc=dc7a85e9]
36d9bc2e: [f16 164 c crc=0cbbdce7]
0ccb6ad8: [f32 162 c crc=468fe36e]
4b99eab0: [i32 28 c crc=2eb99c7f]
9f21d090: [f16 16 c crc=1bbcdffa]
109f910b: [f32 24 c crc=073daabd]
c88b5647: [i32 1 c crc=ffffffff]
ceb545df: [f16 1 c crc=a4e9794c]
ededd1f6: [f32 1 c crc=2dc09cdd]
dfd748c5: [i32 0 c any]
4e4970ad: [f16 0 c any]
37438c64: [f32 0 c any]
fdfadb78: raises
4a37a03b: raises
a67bfdb9: raises
74b6d978: raises
6835dac7: raises
745ae10b: raises
