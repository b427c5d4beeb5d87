# Recorded from Paddle 3.3 by scripts/record.
bcead191: no kernel
989b92a5: no kernel
00477870: no kernel
0d76f9ca: no kernel
be521224: no kernel
199ae4cf: no kernel
837455d6: [f16 2x3x2 any pjroSUQzQCJ8MP5G3ziKRxZDiAFGQ8lE, f16 2x3x2 any KD3oxmS5ADE8OH9EarzFRItBAB+jwcnC]
e5729b05: [bf16 2x3x2 any XkAFQCNAFT8kQb4/uD/SQB5AEEDwPwQ/, bf16 2x3x2 any L8ACwBJAir/EwNy/2b+JwA/ACMD4P4K/]
3050be38: [f32 2x3x2 any qK8SQZSE+TsqSjpB4ZqEP+r2z0D0zQNAw78JPxjB8kCQimc+pO+ePxF5CD5vD4xA, f32 2x3x2 any qK+yQPi8/D0qStpALj+4P3X7h0D65gFA/MiEP4xgmUCiJyw/N7bJPygrBL9vD0xA]
979848d3: [f64 2x3x2 any 8KfLbm6M+D+eib/HrZUVQCRNlN9PsxdAHIRk/E89AkDYJCCtOVMeQM7upQGo6hFAmCp9FFfSpT/6IQjCYcQSQNeZptSvSvU/slS8hUFkvz9E/HKt3OMKQNbTTTAmcBBA, f64 2x3x2 any UCQAohkH/D+eib/HrZUNQCRNlN9Psw9ADkIy/qceAcBsEpDWnCkTwM7upQGo6glAcJqbCHqv0j/6IQjCYcQKwPhZzJk3Gvo/UAZOGcGx378ifrlW7nEFQNbTTTAmcAhA]
f6e60916: [f32 2x3x2 any pmrDPbXOGj+nlZc/xyL+QE85LD+pnmtAvEo/QSDl5UB75mRAHKlnPp8P20AnFSRA, f32 2x3x2 any mKrfvlvEjD/T/cQ/ZBGfwHR5lL9UzzXAvErfQJDyksA+czLA/TIsP9CHjUCUChLA]
f09a7537: [f16 2x3x2 any 8i5dQBcvTDT/PHo7UjiWQJ49Jjn8QGIg, f16 2x3x2 any dDedxIi3TDp/QT1AUj3WRB7CJj48xTCw]
43be9ed9: [f32 2x3x2 any QU2iPwal9T+Yfc8+6+UqPCGIRD+vcLI+quN+Pb6ICkAJuH86uDRDPxabnD+0jRE/, f32 2x3x2 any QU0yQIPSgsDMvoc/4OYTPiGI5D+vcHI/UKC0vr6IkkCA6zQ9uDTjPxabLMC0jbE/]
533c069e: [f32 - any soyfQA==, f32 - any soxfwA==]
c53b0e4f: [f32 0x3 any any, f32 0x3 any any]
7583a6d1: [f16 3x1367 any VDEkSuw940f+PQgPuEWTPUwvKj0GNaxF, f16 3x1367 any nrgkR+I+8sTtvoAnuEOtvqQ3bj5XOqxD]
13856802: [bf16 3x1367 any C0HuP9o9BD/ZQBJBoEABQcE+LT8DQYk/, bf16 3x1367 any q8D3v+w+gj+NQLJAYEChQF4/lb+jwLs/]
c6a74d3f: [f32 3x1367 any 5CKQP+g9vEBq+vZA4nTtPqGpYj64AyJBuH9BQcK6/kCSEoc/WB9VPvT7YUCGO9RA, f32 3x1367 any QRfAv+g9fMA1fZtA1I12v9xUKr+4A8JAuH/hQGFdn0AB9Lm/ZColv/r9MEDDHYpA]
0784dc66: [f32 2x8x3x3 any lJSbP/D/sj6/GzlBojsXQXVGmECxr70+uLSmP2upBECC5qFAzeBMP/TrWkA9+/g7, f32 2x8x3x3 any LJLHP7UQVr+/G9nAoju3wHVGWMDWXFy/XJXOv7ZUAsCC5mFAg/Chv/p1LUBgd/y9]
b1ec61b8: [f32 2x8x3x3 any 5ZRaPz4vcD9gVKk/SEuDPY+bNj8ro1Y/UNpBQOfNkT4AT6xAVB4lQOztQ0GN5Sg/, f32 2x8x3x3 any gUSnv65Wrz/mM9C/dFW3vobimL9nwKW/KO0gQPoyQT8AT2zAKo8SQOzt40CDCJO/]
2a1eb514: [f32 5 any AWxcNNXrGzSpPtI0TCDNNOIopjM=, f32 5 any YvgnusJFDbpD/2e61ydluqY+zrk=]
59bae0cd: raises
49605390: raises
b50060c6: raises
86068bd1: raises
0d7bc512: raises
3f204972: raises
fcf9a4e4: raises
7d0a3213: raises
b87bf4cb: raises
df290046: raises
bb4ce1c0: raises
99ad1a74: [f32 3 any JEcSQRyih0DEE+xA, f32 3 any JEeyQByiR8DiCZbA]
c63b504e: [f64 3 any 5tQ/qMT+FUD6PQmdLjAoQMu0Qlz5y9k/, f64 3 any 5tQ/qMT+DcD6PQmdLjAcQFD1++tAu+y/]
ef15a589: raises
343816ad: [f32 3 any ALJUPQAABUAA0HBA, f32 3 any AAClPgCAAsAAaDjA]
c66a106f: raises
f940b8df: raises
bd90a750: raises
976350b2: raises
d8319895: raises
e514e459: raises
acfd4ec9: raises
271f51d3: raises
85c719cb: no kernel
5e187d17: no kernel
75086b58: no kernel
b3aa8141: no kernel
f6b47dcf: [f16 3x7 any hEGySEpGVkXAQ9c8bTKbKdhJ+UgtSQJAoTdkIzNEJj0VP306CkWqRUg/, f16 3x7 any wkCyRSVEVkPgwTk+Ejm8NNjG+cUtxgFA0LtwMTPCaz6HPxg9CsOqQ6I/]
7554fee3: [f32 3x7 any cs+XQD+pnD9iuXxAPtlLP/VIiEC/D8Y/6zP7PmnVlEBkqixBErh9P7WkDD93wog8qu3OQPp5vTuQFCVAdrhaPkLTJ0Gygh5A3GSYQDAgAzqmQTxA, f32 3x7 any cs9XwFBDyL+xXD7AOIihP/VISMDILOG/Dpd9P2nVVMBkqsxACja0v0Ashj9gHDu+1XaHQKA93L1IihLAHFInv0LTx8BZQQ9A3GRYwK6NAb3TIB5A]
