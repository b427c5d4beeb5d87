# Recorded from Paddle 3.3 by scripts/record.
7198874c: no kernel
dd0a24b2: no kernel
3d717069: no kernel
bbb3da54: no kernel
3a404ca3: no kernel
cb5035c8: no kernel
b2e6cbe6: [f16 2x3x3x4x5 any ikc+yUHI38SaTcTJ0cBvTJhOnUjE0ifD]
a4f89cb1: [bf16 2x3x3x4x5 any KsH9QAjCJMEwwRxBD0DHQOLA88GewRLB]
33155d11: [f32 2x3x3x4x5 any FcloPQ1P7EFubu9AFhjHvpiQscBz0Bk/IvcDQSDhaEFh4zzBCWmbQDlqwUC2aRZA]
c205247a: [f64 2x3x3x4x5 any cW/ipdNYBcBRhYpVUhUxwDtMkHq5z/+/Uq+SMgh0FsA1t30hVjMQwJegdpMDStE/cphkM+CC3T9BI8anEL4UwDTtqQC6qC5AAlDD3w6lEUCshGDYIUMEQJ4kWPgDSxZA]
39769805: [f32 2x3x3x4x5 any K9SqwIwL9cAvbp5BVdamQUimUEGlbKHAfNbbv2WkYEHGtlvBXQsDQQQKREI4xLZA]
de479ece: [f16 2x3x3x4x5 any ADz/////////////////////////////]
6cff0dae: [f32 2x3x3x4x5 any AACAP///////////////////////////////////////////////////////////]
6648c2dc: no kernel
a9a4f6ff: [f16 1x3x6x4x2 any bbwCsCXMt0lrNF/A90Z7RtpGWz4DTt0z]
420bd049: [f32 1x3x6x4x2 any +AVMP8vAt7/BXK7BzHPQQF1efsHJ/UjBXO6HQdPHYEHDiYRAIT6dPybk4j9AHKC/]
09fe36b3: no kernel
306e96c5: raises
64533554: raises
