# Recorded from Paddle 3.3 by scripts/record.
8fe9d246: no kernel
50ddc242: no kernel
f06bb098: no kernel
4be46263: no kernel
6911518c: no kernel
1bff62d3: no kernel
b264aa30: [f16 2x3x3x4 any aUCdQylDpUMrQ7NBfEPRQYhAc0GFQddD, i32 2x3x3x4 any crc=64d443d7]
81b17eca: [bf16 2x3x3x4 any Cz9hP1hAaUB6QFJAUEDIP/U/1D8qQNw/, i32 2x3x3x4 any crc=b0bb4735]
909199df: [f32 2x3x3x4 any JVMeQI8dYkB9UERAslVEQK0PZkDvdTNARYJuQMgoQEBAFmJA10JgQKsnZECBO1A/, i32 2x3x3x4 any crc=d2f889a1]
e27faa80: [f64 2x3x3x4 any 0DlG9Z456z9S0q4vzFoNQDrJxsCm8QJAcCvylWSjDkCGt1dFcrkMQMhtFsGR4+U/TFwx67giCkB+lDlGkoEOQLpYO9+p2AJAFrajFBYzCEDIPIdWCv8NQLgU+7NAveU/, i32 2x3x3x4 any crc=3c26b123]
c6780a1d: [f32 2x3x3x4 any e5mjP3WSYUBnEJo/yLh1QPtbA0BHy2E+NsB4QLKca0B2V29AJaPOP/FwJUDlVARA, i32 2x3x3x4 any crc=a5ca84c2]
5b070f05: [f16 2x3x3x4 any T0KBQaRDm0MzPSNCBEKiQ2VBWEMdP6tA, i32 2x3x3x4 any crc=69f7d117]
79f23cea: [f32 2x3x3x4 any Dn11QPVnakCrNj5ADvAlQMXaF0C3wURASlp0QDElOUCCMnhAQiQfQP0LAkDp3yNA, i32 2x3x3x4 any crc=d4439dd6]
a31a0d99: [f16 2x3x3x4 any m0FvQe9Cr0D9PvJDGEKjQZk/n0PTQ/hD, i32 2x3x3x4 any crc=31c06eec]
7486b72d: [f32 2x3x3x4 any CBAUQFDD1T8ul2NAKDpHQOvVVUAyflhAtQWevtIRXUC9EQ1A2MRkQM74YUAZ1UdA, i32 2x3x3x4 any crc=643c44b9]
32d4199a: no kernel
c62b9085: no kernel
a3a5d075: [f16 1x2x4x1 any kz/kPsNAB7RfQoNDI0HRPg==, i32 1x2x4x1 any crc=6f6c0173]
74396ac1: [f32 1x2x4x1 any Cy8WQLUYfj8Ttl9AmeD5P/aPN0CK9FRAivRUQKlGG0A=, i32 1x2x4x1 any crc=d4bfad83]
ceb87dd9: [f16 0x2x2x2 any any, i32 0x2x2x2 any any]
399d2b6f: [f32 0x2x2x2 any any, i32 0x2x2x2 any any]
779f24a9: raises
a0039e1d: raises
