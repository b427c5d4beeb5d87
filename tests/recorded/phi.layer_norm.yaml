# Recorded from Paddle 3.3 by scripts/record.
6d736150: no kernel
122c0110: no kernel
bfe91383: no kernel
b2e4ef7d: no kernel
b7121d10: no kernel
d0037fa3: no kernel
09694398: [f16 3x40 any QsPcRBNA7rwlQEjAs0LlP2y0b0IcQ2nA, f32 3 any GoIePhOBBL9GHyY/, f32 3 any lSGeQEzSp0BWX6pA]
7383a71e: [bf16 3x40 any xL/iQFzA10CMv54+WcBkwMe/EEDDQIm/, f32 3 any zcyBvDPTmj3NzOc+, f32 3 any YmypQKilfkBqGp9A]
0c9fb1f5: [f32 3x40 any VgaDwBAhV0AixMC/hRpkQPcB7j8acLQ/H6ZPwP5vE0Anle2/VdPwvytHnL9cHC7A, f32 3 any jVSSPn/KF76lXKq8, f32 3 any Ncq8QDzXpkAw0pxA]
6b8ed346: [f64 3x40 any UmYo+pR3EcAW07JItGQYQKaxQBI1Muq/gQvkEPqU+L9xo99RMDnvv6Q8OAtFhe+/fTzBjjHT4b/kZR+k4MngP2K+jtOy3RZAgisXAo7tA0BW28rYEv/Mv5qvSwDnOxjA, f64 3 any lirtcG8h4r/ZVckVLVzhPw4VmsnlINK/, f64 3 any +5l3h/nBFUAtvNiN5K4UQLLuSbPHPBRA]
713664f0: [f32 3x40 any ZggQwci3CMFKnCVAi+xmQLNMFb4279BA0/aFv70dtr9R7IA961xkwIftSL++lqXA, f32 3 any aDzAvYihH7+nbyo+, f32 3 any puS3QKW4vEDKKIhA]
c46803dd: raises
5f6af7c1: raises
fe0af2d9: [f16 3x40 any ////////////////////////////////, f32 3 any ////////////////, f32 3 any ////////////////]
e4383797: [f32 3x40 any ////////////////////////////////////////////////////////////////, f32 3 any ////////////////, f32 3 any ////////////////]
c8e4693b: [f16 2x3x5x7 any Nz1oPVM7/j7GQh69W8HNPgxANMLVOgs9, f32 2x3 any vmLEvV+cKL++KO4+bpsjvupgaj0lGYQ+, f32 2x3 any TrX2QINhjkDY5Z9Ag5uoQMN7pEDgqaZA]
29b393f5: [f32 2x3x5x7 any TXsNwJdUpj5LFylASYEmQHL5qD6RTb6/YVpdP7W+NsB+4fa+Z5wnQAYQB79oCxLA, f32 2x3 any HhKsPYPvvT32TtW+v3soPhrEDb+PbXe+, f32 2x3 any AALNQF/AvUDS5ZhAt6nPQDY1n0CZhLJA]
76767c08: [f16 2x1501 any pyzPwk9BpbpkwCg+0DANQJBAp0JiPIu0, f32 2 any cROAvCG2lTw=, f32 2 any fWKrQD9drkA=]
94b70ce0: [f32 2x1501 any 44KRvoua37wSSIzAvjrfv0302L4CQlDA2bFfwLxD7r6TRXw/nop9v74UgzuHS7u+, f32 2 any ZVWVvZGxJD0=, f32 2 any m4CwQOvBrEA=]
0ed06277: [f16 3x40 any 1CcXv9s3ZLZguejCujzvrUEzCMKsu+m4, f32 3 any M2+2PQBl2j0Aprw+, f32 3 any GXyfQHL7y0CTBpJA]
c872886e: [f32 3x40 any Yem1QJP+377/pK6/W6KDPiM3Ar/+ziVABm+SPt6TGz/EEJK/ciEYv7LSO78xWjC+, f32 3 any jDIDPuC8wz5HQDU+, f32 3 any W/e+QFNZlUBP8LFA]
f1381858: [f16 0x4 any any, f32 0 any any, f32 0 any any]
fce45858: [f32 0x4 any any, f32 0 any any, f32 0 any any]
18eb4380: raises
fa2a3368: raises
ea74497b: raises
937eb5b2: raises
047a2857: raises
7d70d49e: raises
