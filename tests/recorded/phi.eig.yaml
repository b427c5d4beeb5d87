# Recorded from Paddle 3.3 by scripts/record.
3ff20838: no kernel
40ad6878: no kernel
ed687aeb: no kernel
e0658615: no kernel
e5937478: no kernel
828216cb: no kernel
5be82af0: raises
2102ce76: raises
5e1ed89d: [c64 2x3 any any, c64 2x3x3 any any]
390fba2e: [c128 2x3 any any, c128 2x3x3 any any]
e6a423b2: [c64 2x3 any any, c64 2x3x3 any any]
3f15eee7: [c128 2x3 any any, c128 2x3x3 any any]
29af21a3: [c64 2x3 any any, c64 2x3x3 any any]
36cd74aa: [c64 3x1 any any, c64 3x1x1 any any]
d4cf5a5a: [c64 0x2 any any, c64 0x2x2 any any]
c9659dff: raises
