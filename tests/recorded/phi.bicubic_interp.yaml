# Recorded from Paddle 3.3 by scripts/record.
f2cdbafd: no kernel
6cdef561: no kernel
593bc35f: no kernel
07f396d4: no kernel
951c3d33: no kernel
26c0968a: no kernel
5fe415c6: [f16 2x3x5x9 any 1b+3rvo8fb6VP2W2hMFkOHTAQjY9On9A]
a57e7dc5: [bf16 2x3x5x9 any V0Cfv+W/DL7Yvh3Aq75nQMw/bMAeQFFA]
cd0bbe21: [f32 2x3x5x9 any FQ8dQHJNwD8b2pc/UiSHvn4X0L+/Lxk+Qrt4QH9BUr+eXOa/9+J8wHBuxr4hTxBA]
7ed71598: [f64 2x3x5x9 any WtSCkDA0A8Ak9qCkZwn9v6BKKZ3lT9Y/FLPgc+fT/j+KkI3pj1f9v0/PdXdunv+/ntqZxYy24b8waCCECB/xP8kDgUILtPo/EEOnlRA5A8BJWQRDnE/mP66umHihVQ/A]
d1abff81: [f32 2x3x5x9 any zroLQGnTYMAHVoq/NFDXPwRtoD+NU44/AsykPnoAkT8lIyJAXqv3vpSKDz+FlCbA]
caebb4d4: no kernel
0477379a: [f16 2x3x5x9 any wEHENlY4ajufwry8IT+XwIhAwb4BwgNB]
5288ef44: [f32 2x3x5x9 any tl1xv0jmgz9wCFU/hC8lQNQAuD+oTPq+DICuP5esCsDQbOe9He1rwE5f9L9/g8Y+]
99415667: no kernel
ba795409: no kernel
16ae8a14: no kernel
9189b1e6: [f16 1x1x7x2 any pbcZQRZAL746RAjFPkNBxLo2Tb3pOvS9JUNqww==]
d7f69d10: [f32 1x1x7x2 any kxZYwKbRLD0iQim9jJUQwCu7hD9T4EnAVmTuv3A1eL+sLiG/IxKFP1B19r4fiOo/Cim4v3ZYvz8=]
58e41fcf: no kernel
a583ceb8: [f16 1x2x8x4 any Pb40JWg9XbCauTo8VkCNuCY1U0DEQSa9ZazEPUY/d8BEtR0e/rTGwIc1NbtKwCe+LT68u8TBASwBQTS0fMCMPRPEfb5eOwEd+8MBvtw9qj7Jw229BkB1QkDEML5nPfk4S8MFvXQ6P70bv7awxT1ZODK5bbS6OHI/0LrFvXW8dT8=]
e99f338d: [f32 1x2x8x4 any a3QSQOrYZL4YHP6/39K1P7hae77+smi/it9ev/bFwD8MbDLA8KfZv7opgD0HtMI/Nre2PUjasr9KuALAO66RP5pEWkADIle/oUaEwGUyNz9ZA2RAu1Qbv67MecAe1Sg/RlpeP73wyL/Cv07AZpJiPrKaLsAGIkLAY80mwJVEoL44/S/AaHb1v3ma6b6CL30/nERYwDRWHsBw2qa/EeN1v1ArYMDLETfAYPUawC7IVMBHlwi/5fDIv49TN8Cn8UfApdcJQDFBdjy/PBHAuZ/Vv8cX7j/r4A0/zGRRv38dxb4FC/Y/pH4hP4FyX78CAmC/uocVQNC2jz4N+A/ANs8pwA==]
d261c2e9: no kernel
5db0fad4: raises
d652e5ce: raises
