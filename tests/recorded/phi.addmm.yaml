# Recorded from Paddle 3.3 by scripts/record.
00564e19: no kernel
d0601da6: no kernel
4c8117aa: no kernel
9edd01fd: no kernel
a4cfd70b: no kernel
a852e8e8: no kernel
a947f448: [f16 3x4 any ckAyQeVEFkZ3RGRGg0boQ9w0j7iQRG8/]
0091ec18: [bf16 3x4 any g0AdwJhAH7vUQKRAHEHEQO9AUL8kQKxA]
935522be: [f32 3x4 any 9B4UQVndyUDstlk/YU8uQelWs0CXDShBeTYIQH7Sk0DPBgVBJkL6P05BH0Ao0cxA]
9fc81d5d: [f64 3x4 any 3J1FO/v9wT+NqNbd8oL2v4MRBENruc8/xElVtUpr/r/lvVJv23IhQHEoGWaAsyFAxPsh7z6/7j8XPRJyuvMRQATkVdxmTiBAMYI2/ZtzIkCfA9P8eYwdQPHQhlbAiRJA]
809d3252: [f32 3x4 any ycLHQOtShbsgw2xAetMCQTmu5UDbmMZA7rhbQDeBB0Ek07xAh5u6QEnHHUHI2ApB]
7ca4910b: no kernel
d1ece1b0: [f16 3x4 any cEfcR0xECUXzRIBBtUTpQPREW0ciRHZE]
74ae96d3: [f32 3x4 any uDfHQLQphkA3qsVAPVD7QB1ikECk7ZhAw/SbQIy5mUDtB6JAVm3eQJn93UBv2/NA]
e7151f99: no kernel
bb0b3ded: [f16 3x4 any JkZlSWxI1Er2SMpKVElISVZIJkZERxlH]
6f154f78: [f32 3x4 any PlL/QCabhkBMiGJABxf5QJGBNEEc9ClB/oCZQOStVEFK/uxAskE3QSHFnEAUZDpB]
a970cde7: [f16 3x4 any EEclRmxGZEQgQwB8APz//3dGEkVzRpJD]
dc00f0cb: [f32 3x4 any kNEKQGHKF0Du5FFAt2fevup6sUAAAIB/AACA//////9CzsBApU/MQFmb90CDTDRA]
d1bf8efd: no kernel
dc37adbe: [f16 40x48 any XU3ZT85IgkuGSgJNg00QS9JNJEu0TMJL]
e6257b48: [f32 40x48 any +EOLQW76SUG28CtBSYUVQd4JZEHqu69BORtZQRnMWUHz9CVBeuSFQf05bEHGn6hB]
cdc32392: no kernel
73b87d1a: [f16 3x4 any T0lAxSG9WKxwzPHJskxpxn7Ldk1SyTlI]
764e8f77: [f32 3x4 any fpqbwBcWxkBPSMJALIDIwIPZI0CnBIDBves4wW8mrL/7jtLAZftBwQvUsECcVsTA]
489b69f0: no kernel
1b134058: raises
887ded31: raises
60081095: no kernel
bb7deb29: [f16 3x4 any 2kxgNMPGeDZa0CfP+MfDPshELcwWyGpG]
9988d8c6: [f32 3x4 any j4wmwfala8EmCU/AqbZSwdznk78DLpDAY0pKQWFMW0DLQbxA62pdwatThEHMzmHB]
4c0f1fdd: no kernel
113b7aa8: [f16 3x4 any R8eKxqlEOEQavz3Gc0eyPILHdcEnxRBH]
c0d026d4: [f32 3x4 any 61Rrv9KJuUCKDVPAM166v3/V1b5kbVI+tLefPhsh2sCZ6N1ANdDEvx/9Gj4Wz5HA]
42f258f1: no kernel
7fd41f03: [f16 3x4 any FcUeyd+97MYVxR7J373sxhXFHsnfvezG]
ccf0f4ed: [f32 3x4 any U9EUwb+b1L+SUgNB/SInwVPRFMG/m9S/klIDQf0iJ8FT0RTBv5vUv5JSA0H9IifB]
c45c9fa4: no kernel
1c023c57: raises
28ff8b06: raises
